package chartlayers.analyses.report;

import chartlayers.analyses.report.Page.Block;
import chartlayers.analyses.report.Page.Section;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.studies.Audit;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.studies.Study;
import chartlayers.scenes.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Which studies the report holds, in what order, and what it says of each. */
final class Sections {
    /** A plot with a series for each run stays readable up to this many. */
    private static final int MOST_SERIES = 4;

    private record Plan(String section, Supplier<Block> block) {}

    private final List<Plan> plans = new ArrayList<>();
    private String section = "";

    private Sections() {}

    static List<Section> of(BenchmarkFolder benchmark, ReportedRuns runs) {
        var report = new Sections();
        report.leaderboards(runs);
        if (!runs.answers().isEmpty()) {
            report.seeing(runs.answers(), benchmark.questions());
        }
        if (!runs.edits().isEmpty()) {
            report.editing(runs.edits(), benchmark.edits());
        }
        report.section = "Published";
        report.open(
                "Published accuracy",
                "The paper's own numbers, measured on other charts than these.",
                "publishedAccuracy()",
                Studies::publishedAccuracy);
        report.open(
                "Published editing",
                "Likewise measured on other charts.",
                "publishedEditing()",
                Studies::publishedEditing);
        report.section = "Benchmark";
        report.open(
                "Accounting",
                "What became of the candidate items.",
                "accounting(bench)",
                () -> Studies.accounting(benchmark));
        for (Audit audit : runs.audits()) {
            report.open(
                    "Audit " + audit.folder().name(),
                    "A model's review of a sample of the questions.",
                    "",
                    audit::summary);
        }
        return report.carryOut();
    }

    private void leaderboards(ReportedRuns runs) {
        section = "Leaderboards";
        if (!runs.answers().isEmpty()) {
            open(
                    "Accuracy",
                    "Named questions say in words which element they mean, as the paper's do. Twin questions ring it, and come in sets that words alone cannot solve.",
                    "accuracy(runs)",
                    () -> Studies.accuracy(ordinary(runs.answers())));
        }
        if (!runs.edits().isEmpty()) {
            open(
                    "Editors",
                    "mIoU rewards changing the right pixels to the right colours, and no others.",
                    "editors(runs)",
                    () -> Studies.editors(runs.edits()));
        }
        if (!runs.charxiv().isEmpty()) {
            open(
                    "CharXiv",
                    "General skill on real figures from papers, beside the same model's skill with layers.",
                    "",
                    () -> CharxivTable.of(runs));
        }
    }

    private void seeing(List<? extends Run> all, List<? extends Item> items) {
        section = "Seeing";
        List<? extends Run> runs = ordinary(all);
        study(
                "Text-only control",
                "How much of a score needs no image. Such a run is made with --text-only.",
                "textOnlyControl(runs)",
                () -> Studies.textOnlyControl(runs));
        study(
                "Twin sets",
                "Twins have the same words and choices, on images that differ.",
                "twinSets(runs)",
                () -> Studies.twinSets(runs));
        study(
                "Invalid answers",
                "Requests that failed and replies that name no choice.",
                "invalidRates(runs)",
                () -> Studies.invalidRates(all));
        comparisons("accuracy", runs);
        series(
                "Overlap sweep",
                "Whether visibility depends on how much overlap counts as one.",
                "overlapSweep(runs)",
                runs,
                Studies::overlapSweep);
        series(
                "Overlap, cue and opacity",
                "What makes the order of two marks easier to see.",
                "visibilityCues(runs)",
                runs,
                Studies::visibilityCues);
        breakdowns("Accuracy", runs, items, "paradigm", "element class");
        series(
                "Parsers",
                "The same replies, read by our parser and by our reconstruction of the paper's.",
                "parsers(runs)",
                runs,
                Studies::parsers);
        study(
                "Choice order",
                "Whether an answer survives every rotation of the choices. Such a run is made with --rotate.",
                "choiceOrder(runs)",
                () -> Studies.choiceOrder(all));
        study(
                "Layer ablation",
                "The same questions with layers left out of the image. Such a run is made with --without.",
                "ablation(runs)",
                () -> Studies.ablation(all));
    }

    private void editing(List<? extends Run> runs, List<? extends Item> items) {
        section = "Editing";
        study(
                "Order and binding kept",
                "Why edits fail: each is also compared with a decoy that has the wrong element in front, or the partner unchanged.",
                "relationsKept(runs)",
                () -> Studies.relationsKept(runs));
        study(
                "Pixels and SSIM",
                "The two sides of mIoU, and SSIM beside that of doing nothing.",
                "pixelScores(runs)",
                () -> Studies.pixelScores(runs));
        study("Text", "Whether edited words can still be read.", "ocrScores(runs)", () -> Studies.ocrScores(runs));
        comparisons("mIoU", runs);
        series(
                "Active-pixel sweep",
                "Whether the families' scores depend on how much of an overlap an edit must change.",
                "activePixelSweep(runs)",
                runs,
                Studies::activePixelSweep);
        series(
                "Changed area",
                "Families differ in how many pixels their edits change.",
                "changedArea(runs)",
                runs,
                Studies::changedArea);
        study(
                "Matched edits",
                "What a binding or an overlap costs, with the operation held fixed.",
                "matchedEdits(runs)",
                () -> Studies.matchedEdits(runs));
        breakdowns("mIoU", runs, items, "subtype", "paradigm");
    }

    /** Rotated and ablated runs have studies of their own, and crowd the others only if there is nothing else. */
    private static List<? extends Run> ordinary(List<? extends Run> runs) {
        var usual = runs.stream()
                .filter(run -> ReportedRuns.isPlain(run)
                        || (run.info().condition().equals(RunInfo.TEXT_ONLY)
                                && !run.info().rotated()))
                .toList();
        return usual.isEmpty() ? runs : usual;
    }

    private void comparisons(String score, List<? extends Run> runs) {
        var contenders = ReportedRuns.contenders(runs);
        if (contenders.size() > 1) {
            study(
                    "Paired differences in " + score,
                    "Each run against the leading one, on the same items and the same draws.",
                    "compare(runs)",
                    () -> Studies.compare(contenders));
        }
        runs.stream()
                .flatMap(run -> run.info().tags().keySet().stream())
                .distinct()
                .sorted()
                .filter(tag -> runs.stream()
                                .flatMap(run ->
                                        Stream.ofNullable(run.info().tags().get(tag)))
                                .distinct()
                                .count()
                        > 1)
                .forEach(tag -> study(
                        "Tag " + tag + ": " + score,
                        "Runs in the order of this tag.",
                        "byTag(\"" + tag + "\", runs)",
                        () -> Studies.byTag(tag, runs)));
    }

    private void breakdowns(String score, List<? extends Run> runs, List<? extends Item> items, String... columns) {
        var all = new ArrayList<>(List.of(columns));
        if (items.stream().anyMatch(Item::heldOut)) {
            all.add("held out");
        }
        for (String column : all) {
            series(
                    score + " by " + column,
                    "",
                    "breakdown(\"" + column + "\", runs)",
                    runs,
                    some -> Studies.breakdown(column, some));
        }
    }

    /** A table and its plot, both in view. */
    private void open(String title, String about, String call, Supplier<Study> study) {
        add(title, about, call, study, false, Function.identity());
    }

    /** A plot, with its table folded away. */
    private void study(String title, String about, String call, Supplier<Study> study) {
        add(title, about, call, study, true, Function.identity());
    }

    /** The same, but only the leading runs are plotted. */
    private void series(
            String title,
            String about,
            String call,
            List<? extends Run> runs,
            Function<List<? extends Run>, Study> study) {
        List<String> leading =
                runs.stream().limit(MOST_SERIES).map(Run::shortName).toList();
        String more =
                runs.size() > MOST_SERIES ? " The plot has the first " + MOST_SERIES + " runs, and the table all." : "";
        add(
                title,
                (about + more).strip(),
                call,
                () -> study.apply(runs),
                true,
                whole -> whole.where(
                        row -> leading.stream().anyMatch(name -> (row.text("run") + " (").startsWith(name + " ("))));
    }

    private void add(
            String title,
            String about,
            String call,
            Supplier<Study> maker,
            boolean folded,
            Function<Study, Study> plotted) {
        plans.add(new Plan(section, () -> {
            Study study;
            try {
                study = maker.get();
            } catch (InputException e) {
                return new Block(
                        anchor(title), title, about + " Not shown: " + e.getMessage() + ".", call, "", false, "");
            }
            String plot = plotOf(plotted.apply(study));
            return new Block(anchor(title), title, about, call, study.html(), folded && !plot.isEmpty(), plot);
        }));
    }

    /** A study that has no plot, or too many rows for one, shows its table instead. */
    private static String plotOf(Study study) {
        try {
            return Embedded.plot(study.plot().raster());
        } catch (InputException e) {
            return "";
        }
    }

    private List<Section> carryOut() {
        List<Block> blocks =
                plans.parallelStream().map(plan -> plan.block.get()).toList();
        var sections = new ArrayList<Section>();
        for (int i = 0; i < plans.size(); i++) {
            String title = plans.get(i).section;
            if (i == 0 || !title.equals(plans.get(i - 1).section)) {
                sections.add(new Section(anchor(title), title, new ArrayList<>()));
            }
            sections.get(sections.size() - 1).blocks().add(blocks.get(i));
        }
        return sections;
    }

    static String anchor(String title) {
        return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    }
}
