@import chartlayers.analyses.report.Page
@import chartlayers.scenes.Resources
@param Page page
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>${page.name()} · ChartLayers report</title>
$unsafe{"<style>" + Resources.text("analyses/report/report.css") + "</style>"}
</head>
<body>
<header>
<p class="brand">ChartLayers report</p>
<h1>${page.name()}</h1>
<p>${page.summary()}</p>
</header>
<nav aria-label="Sections"><div>
<a href="#findings">Findings</a>
@for(Page.Section section : page.sections())
<a href="#${section.anchor()}">${section.title()}</a>
@endfor
<a href="#items">Items</a>
<a href="#runs">Runs</a>
</div></nav>
<main>
<section id="findings">
<h2>Findings</h2>
<ul class="findings">
@for(Page.Finding finding : page.findings())
<li><a href="#${finding.anchor()}">${finding.claim()}</a><p>${finding.evidence()}</p></li>
@endfor
</ul>
<p class="note">Brackets hold 95% intervals from a seeded bootstrap over charts within each paradigm. Differences are
paired, on the same items and the same draws.</p>
</section>
@for(Page.Section section : page.sections())
<section id="${section.anchor()}">
<h2>${section.title()}</h2>
@for(Page.Block block : section.blocks())
@template.block(block)
@endfor
</section>
@endfor
@template.browser()
<section id="runs">
<h2>Runs</h2>
@for(Page.RunFacts run : page.runs())
<details class="run">
<summary>${run.label()}</summary>
<dl>
@for(var fact : run.facts().entrySet())
<dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>
@endfor
</dl>
</details>
@endfor
@if(page.runs().isEmpty())
<p>There are none yet.</p>
@endif
</section>
</main>
$unsafe{"<script id=\"sample\" type=\"application/json\">" + page.items() + "</script>"}
$unsafe{"<script>" + Resources.text("analyses/report/browser.js") + "</script>"}
</body>
</html>
