@import chartlayers.analyses.report.Page
@param Page.Block block
<article id="${block.anchor()}" class="${block.table().isEmpty() ? "absent" : "shown"}">
<h3>${block.title()} <code>${block.call()}</code></h3>
@if(!block.about().isEmpty())
<p class="about">${block.about()}</p>
@endif
@if(!block.folded())
$unsafe{block.table()}
@endif
@if(!block.plot().isEmpty())
<div class="scroll" tabindex="0"><img class="plot" src="${block.plot()}" alt="Plot of the table: ${block.title()}"></div>
@endif
@if(block.folded())
<details><summary>Table</summary>$unsafe{block.table()}</details>
@endif
</article>
