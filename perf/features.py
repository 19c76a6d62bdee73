"""Times single features, small and large, in the REPL's evaluator and by command. They have no peer."""
from pathlib import Path

from harness import CHARTLAYERS, SMALL_HEAP, build, scratch, show, timed

SCRIPT = """
void time(String work, Runnable call) {
    for (String when : List.of("first", "again")) {
        long start = System.nanoTime();
        call.run();
        System.out.printf("%s, %s: %.0f ms%n", work, when, (System.nanoTime() - start) / 1e6);
    }
}
double[] noise(int seed, int count) { return new Random(seed).doubles(count).toArray(); }
List<String> names(int count) { return IntStream.range(0, count).mapToObj(i -> "n" + i).toList(); }
Scene ships() { return chart("Ships").x("Quarter", "Q1", "Q2").add(bars("Cargo", 32, 41), bars("Ferry", 12, 19)); }

time("One chart to PNG", () -> ships().raster().png());
time("One edit, made and scored", () -> { var edit = ships().edit(recolor("Cargo", PURPLE)); score(edit, edit.input()); });
time("A scatter of 100,000 points", () -> chart("Many").add(points("p", noise(1, 100_000), noise(2, 100_000))).raster().png());
time("A 200x200 heatmap", () -> chart("Grid").x("x", names(200))
    .add(IntStream.range(0, 200).mapToObj(row -> cells("r" + row, noise(row, 200))).toList()).raster().png());
"""

build()
with scratch() as folder:
    script = Path(folder, "features.jsh")
    script.write_text(SCRIPT)
    print(timed(CHARTLAYERS, "script", script, env=SMALL_HEAP).stdout, end="")
    bench = Path(folder, "bench")
    show("generate 14 charts", timed(CHARTLAYERS, "generate", bench, "--charts-per-paradigm", 1))
    for work, words in {
        "edit, all scores of 14 charts' edits at 1184x880": ["edit", bench, "--editor", "perfect@1184x880"],
        "edit, their text edits alone, with OCR": ["edit", bench, "--editor", "perfect", "--category", "text"],
        "run, their questions with a baseline": ["run", bench, "--model", "random"],
        "report on those runs": ["report", bench],
    }.items():
        show(work, timed(CHARTLAYERS, *words, env=SMALL_HEAP))
