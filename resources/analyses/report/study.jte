@import chartlayers.analyses.studies.Printout
@param Printout study
<div class="study">
<div class="scroll" tabindex="0">
<table>
<caption style="caption-side: top; text-align: left; font-weight: 600">${study.title()}</caption>
<thead><tr>
@for(Printout.Header header : study.headers())
<th scope="col" style="text-align: ${header.numeric() ? "right" : "left"}">${header.name()}</th>
@endfor
</tr></thead>
<tbody>
@for(Printout.Line line : study.lines())
@if(!line.heading().isEmpty())
<tr class="heading"><th colspan="${study.headers().size()}" style="text-align: left">${line.heading()}</th></tr>
@endif
<tr>
@for(int i = 0; i < line.cells().size(); i++)
!{var cell = line.cells().get(i);}
@if(study.headers().get(i).numeric())
<td class="number">${cell.main()}@if(!cell.detail().isEmpty())<br><small>${cell.interval()} <span>${cell.count()}</span></small>@endif</td>
@else
<td class="tex2jax_ignore mathjax_ignore" style="text-align: left">${cell.main()}</td>
@endif
@endfor
</tr>
@endfor
@if(study.lines().isEmpty())
<tr><td>Nothing to show.</td></tr>
@endif
</tbody>
</table>
</div>
@for(String note : study.notes())
<p class="note"><small>${note}</small></p>
@endfor
</div>
