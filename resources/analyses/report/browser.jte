<section id="items">
<h2>Items</h2>
<noscript><p>The item browser needs JavaScript.</p></noscript>
<article>
<div class="filters">
<label>Run <select id="filter-run"></select></label>
<label>Family <select id="filter-family"></select></label>
<label>Style <select id="filter-style"></select></label>
<label>Paradigm <select id="filter-paradigm"></select></label>
<label>Outcome <select id="filter-outcome"></select></label>
</div>
<p class="note" id="sample-note"></p>
<div class="browser">
<div><p id="item-count" role="status"></p><div id="item-list"></div></div>
<div id="item"></div>
</div>
</article>
</section>
