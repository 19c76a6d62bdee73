package chartlayers.analyses.report;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.Json;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinTask;

/**
 * All that the report's template shows.
 *
 * @param items the item browser's data: JSON with every {@code <} escaped, so that no reply can end its element
 */
public record Page(
        String name,
        String summary,
        List<Finding> findings,
        List<Section> sections,
        String items,
        List<RunFacts> runs) {

    /** What the runs show, in a sentence, and the figures behind it. */
    public record Finding(String claim, String evidence, String anchor) {}

    /** Studies on one subject. */
    public record Section(String anchor, String title, List<Block> blocks) {}

    /**
     * One study.
     *
     * @param call the scripting call that gives it
     * @param table HTML, escaped by its own template; empty where the runs do not allow the study
     * @param plot a data URI, or empty
     */
    public record Block(
            String anchor, String title, String about, String call, String table, boolean folded, String plot) {}

    /** What it takes to repeat a run. */
    public record RunFacts(String label, SortedMap<String, String> facts) {}

    static Page of(BenchmarkFolder benchmark, ReportedRuns runs) {
        // Unlike a future, a task hands on its failure unwrapped, and so with the right message and exit status.
        var items = ForkJoinTask.adapt(() -> ItemBrowser.of(benchmark, runs)).fork();
        List<Section> sections = Sections.of(benchmark, runs);
        List<Finding> findings = Findings.of(runs);
        var manifest = benchmark.manifest();
        String summary = String.format(
                Locale.ROOT,
                "%,d questions · %,d edits · %d runs · seed %d · fingerprint %.12s",
                benchmark.questions().size(),
                benchmark.edits().size(),
                runs.all().size(),
                manifest.seed(),
                manifest.fingerprint());
        return new Page(
                String.valueOf(benchmark.path().toAbsolutePath().normalize().getFileName()),
                summary,
                findings,
                sections,
                Json.line(items.join()).replace("<", "\\u003c"),
                runs.all().stream().map(Page::facts).toList());
    }

    /** The SPEC and the server are left out: they may be private, and the page is made to be passed on. */
    private static RunFacts facts(Run run) {
        var facts = new TreeMap<>(run.info().identity());
        facts.put("folder", run.name());
        facts.remove("model server");
        facts.put("results", run.size() + " of " + run.info().items());
        run.info().tags().forEach((tag, value) -> facts.put("tag " + tag, value));
        return new RunFacts(run.label(), facts);
    }
}
