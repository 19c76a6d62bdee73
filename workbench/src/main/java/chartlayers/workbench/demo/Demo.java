package chartlayers.workbench.demo;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.store.Run;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.studies.Study;
import chartlayers.workbench.generate.Generation;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.models.hub.HubUnreachableException;
import chartlayers.workbench.runs.Benchmark;
import chartlayers.workbench.runs.Selection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The whole job, small: a benchmark of one chart for each paradigm, its runs, and their report. */
public record Demo(Benchmark benchmark, List<Run> runs, Path report) {
    public static final String MODEL = "onnx:HuggingFaceTB/SmolVLM-256M-Instruct";

    /** Our charts at their own size: five tiles where the model would enlarge them to thirteen. */
    private static final Options NOT_ENLARGED = new Options(Map.of("longest-edge", "1024"));

    private static final int QUESTIONS = 72;
    private static final int EDITS = 100;

    /** Runs it with the default model, or with the baselines alone where that cannot be downloaded. */
    public static Demo run(Path folder) {
        return run(folder, null, Options.NONE);
    }

    /** Runs it with the model of a SPEC, or else the default one. */
    public static Demo run(Path folder, @Nullable String spec, Options options) {
        // A mistaken SPEC is refused before anything is written, and a mistaken folder before the default is fetched.
        Vlm chosen = spec == null ? null : open(spec, options);
        Benchmark benchmark = Generation.in(folder).chartsPerParadigm(1).write();
        Selection questions = benchmark.test().limit(QUESTIONS);
        var runs = new ArrayList<Run>();
        try (Vlm model = spec == null ? open(MODEL, NOT_ENLARGED.and(options)) : chosen) {
            if (model != null) {
                runs.add(questions.ask(model));
                runs.add(questions.textOnly().ask(model));
            }
        }
        Stream.of("random", "first")
                .filter(baseline -> !baseline.equals(spec))
                .forEach(baseline -> runs.add(questions.ask(Specs.model(baseline, Options.NONE))));
        Stream.of("no-edit", "perfect", "perfect@1184x880")
                .forEach(
                        baseline -> runs.add(benchmark.test().limit(EDITS).edit(Specs.editor(baseline, Options.NONE))));
        return new Demo(benchmark, List.copyOf(runs), benchmark.report());
    }

    private static @Nullable Vlm open(String spec, Options options) {
        try {
            return Specs.model(spec, options);
        } catch (HubUnreachableException e) {
            System.err.println(e.getMessage() + "\nNo model is asked: the demo goes on with the baselines alone.");
            return null;
        }
    }

    /** Accuracy, the text-only control if a model was asked, invalid rates, and the editors' scores. */
    public List<Study> studies() {
        var studies = new ArrayList<>(List.of(Studies.accuracy(runs)));
        if (askedAModel()) {
            studies.add(Studies.textOnlyControl(runs.subList(0, 2)));
        }
        studies.addAll(List.of(Studies.invalidRates(runs), Studies.editors(runs)));
        return studies;
    }

    /** What follows the tables, which have pushed any earlier notice off the screen. */
    public String lastWords() {
        return (askedAModel() ? "" : "No model was asked: all of these runs are baselines.\n") + "Report: " + report;
    }

    @Override
    public String toString() {
        return studies().stream().map(Study::toString).collect(joining("\n\n")) + "\n\n" + lastWords();
    }

    private boolean askedAModel() {
        return runs.stream().anyMatch(run -> !run.info().baseline());
    }
}
