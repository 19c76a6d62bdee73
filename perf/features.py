"""Times each feature, small and large, as a command, in the REPL and in the Jupyter kernel. They have no peer.

A command is a whole process; a feature that has no command of its own is run by `script`. The REPL and the kernel take the
features in one sitting, each for the first time, with its display.
"""
import shutil
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.feather as feather

import interfaces
import report
import scoring
from harness import CHARTLAYERS, PYTHON, REFERENCE, build, scratch, timed

HELPERS = [
    "double[] noise(int seed, int count) { return new Random(seed).doubles(count).toArray(); }",
    'List<String> names(int count) { return IntStream.range(0, count).mapToObj(i -> "n" + i).toList(); }',
    'Scene ships() { return chart("Ships").x("Quarter", "Q1", "Q2").add(bars("Cargo", 32, 41), bars("Ferry", 12, 19)); }',
    'var edit = ships().edit(recolor("Cargo", PURPLE));',
]


@dataclass(frozen=True)
class Feature:
    name: str
    code: str
    command: str | None = None


FEATURES = [
    Feature("One chart shown", "ships()"),
    Feature("One edit scored", "score(edit, edit.input())"),
    Feature("A scatter of 100,000 points", 'chart("Many").add(points("p", noise(1, 100_000), noise(2, 100_000)))'),
    Feature("A 200×200 heatmap",
            'chart("Grid").x("x", names(200)).add(IntStream.range(0, 200).mapToObj(y -> cells("r" + y, noise(y, 200))).toList())'),
    Feature("20 predictions at 1184×880", 'score("../images/1184.csv")', "score ../images/1184.csv"),
    Feature("4 predictions at 4096×3072", 'score("../images/4096.csv")', "score ../images/4096.csv"),
    Feature("14 charts generated", 'var bench = generate("bench").chartsPerParadigm(1).write()',
            "generate bench --charts-per-paradigm 1"),
    Feature("Their text edits, with OCR", 'bench.test().category("text").edit(editor("perfect"))',
            "edit bench --editor perfect --category text"),
    Feature("All their edits at 1184×880", 'var resized = bench.test().edit(editor("perfect@1184x880"))',
            "edit bench --editor perfect@1184x880"),
    Feature("Their questions, by a baseline", 'var seen = bench.test().ask(vlm("random"))', "run bench --model random"),
    Feature("The report on those runs", "bench.report()", "report bench"),
    Feature("Their export", 'export(bench.test()).withAnswers().edits("out")', "export bench --out out --edits --answers"),
    Feature("A benchmark of 59,000 edits opened", 'benchmark("../paper").all().edits().size()'),
    Feature("The report on its 20 runs", 'benchmark("../paper").report()', "report ../paper"),
    Feature("100,000 questions resumed", 'benchmark("../long").all().named("long").ask(vlm("random"))', "run ../long --split all --model random --name long"),
]

# Only `report` runs these by command. They take 20 runs at the paper's scale, or else the run that they need.
STUDY_SET_UP = [
    'var paper = benchmark("../paper");',
    'var rotated = paper.test().rotated().ask(vlm("random"));',
    'var whole = paper.test().ask(vlm("random"));',
    'var ablated = paper.test().without(TEXT).ask(vlm("random"));',
    'var runs = paper.runs().stream().filter(run -> !run.name().startsWith("random")).toList();',
    'var models = runs.stream().filter(run -> run.name().endsWith("-image")).toList();',
]
STUDIES = [f"{study}(runs)" for study in (
    "accuracy textOnlyControl invalidRates twinSets overlapSweep visibilityCues parsers editors pixelScores relationsKept ocrScores"
    " activePixelSweep changedArea matchedEdits").split()] + [
    "compare(models)", 'byTag("step", models)', 'breakdown("paradigm", models)', "chartsNeeded(2, models.get(0), models.get(1))",
    "choiceOrder(rotated)", "ablation(whole, ablated)", "stretchedBack(resized)", "paper.accounting()", "paper.auditSample()"]


def prepare(folder: Path) -> None:
    images, small = folder / "images", folder / "small"
    timed(PYTHON, REFERENCE / "layered_charts.py", images, "--charts", 2, "--edits", scoring.EDITS_PER_CHART)
    scoring.manifest(images, (1184, 880), 20)
    scoring.manifest(images, (4096, 3072), 4)
    timed(CHARTLAYERS, "generate", small, "--charts-per-paradigm", report.CHARTS_PER_PARADIGM)
    report.enlarged(small, folder / "paper", 100)
    timed(CHARTLAYERS, "generate", folder / "questions", "--charts-per-paradigm", report.CHARTS_PER_PARADIGM, "--no-edits")
    report.repeat(folder / "questions", folder / "long", -(-100_000 // feather.read_table(small / "questions.arrow").num_rows))
    timed(CHARTLAYERS, "run", folder / "long", "--split", "all", "--model", "random", "--name", "long")


def leave_work(folder: Path) -> None:
    """Marks a hundred of the long run's requests as failed, so that resuming asks them again."""
    file = folder / "long/runs/long/results.arrow"
    table = feather.read_table(file, memory_map=False)
    status = pa.array(["failed: time-out"] * 100 + ["ok"] * (table.num_rows - 100))
    report.write(table.set_column(table.column_names.index("status"), "status", status), file)


def by_command(folder: Path) -> dict[str, float]:
    script, seconds = folder / "feature.jsh", {}
    for feature in FEATURES:
        script.write_text("\n".join([*HELPERS, f"show({feature.code})"]), encoding="utf-8")
        words = feature.command.split() if feature.command else ["script", script]
        seconds[feature.name] = timed(CHARTLAYERS, *words, cwd=folder, env=interfaces.environment(folder)).seconds
    return seconds


def in_one_sitting(interface, folder: Path) -> dict[str, float]:
    with interface(folder) as evaluate:
        for code in HELPERS:
            evaluate(code)
        seconds = {feature.name: evaluate(feature.code) for feature in FEATURES}
        for code in STUDY_SET_UP:
            evaluate(code)
        return seconds | {code: evaluate(code) for code in STUDIES}


def main() -> None:
    build()
    ways = {"Command": by_command, "REPL": lambda place: in_one_sitting(interfaces.repl, place),
            "Kernel": lambda place: in_one_sitting(interfaces.kernel, place)}
    with scratch() as name:
        folder, columns = Path(name), {}
        prepare(folder)
        for way, measure in ways.items():
            (folder / way).mkdir()
            leave_work(folder)
            columns[way] = measure(folder / way)
            for run in (folder / "paper/runs").glob("random*"):
                shutil.rmtree(run)
    print(f"{'Seconds':48}" + "".join(f"{way:>9}" for way in columns))
    for work in columns["REPL"]:
        print(f"{work:48}" + "".join(f"{column[work]:9.2f}" if work in column else " " * 9 for column in columns.values()))


if __name__ == "__main__":
    main()
