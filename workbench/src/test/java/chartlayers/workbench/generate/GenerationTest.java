package chartlayers.workbench.generate;

import static chartlayers.scenes.dsl.Dsl.*;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Manifest;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Theme;
import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.paradigms.Paradigms;
import chartlayers.scenes.paradigms.Topic;
import chartlayers.scenes.questions.Questions;
import chartlayers.scenes.questions.View;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.runs.Benchmark;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerationTest {
    /** Small, so that many charts are quick. */
    private static final Paradigm OWN = Paradigm.of(
            "own",
            dice -> chart("Harbour traffic")
                    .size(480, 360)
                    .x("Port", "Oslo", "Riga", "Kiel")
                    .add(
                            area("Cargo", dice.between("a", 40, 60), 30, dice.between("b", 5, 15))
                                    .alpha(0.9),
                            area("Ferry", dice.between("c", 5, 15), 30, dice.between("d", 40, 60))
                                    .alpha(0.9)));

    @TempDir
    Path temp;

    @Test
    void theSameSeedGivesTheSameBytesOnAnyNumberOfThreads() throws IOException {
        Function<String, Generation> in = name ->
                Generation.in(temp.resolve(name)).paradigms("area", "pie").chartsPerParadigm(2);
        Manifest one = in.apply("one").jobs(1).write().folder().manifest();
        in.apply("three").paradigms("pie", "area").jobs(3).write();
        Manifest other = in.apply("other").seed(1).noEdits().write().folder().manifest();

        assertThat(files("three")).isEqualTo(files("one"));
        assertThat(other.fingerprint()).isNotEqualTo(one.fingerprint());
        for (String kind : List.of("charts", "questions", "edits")) {
            int dropped = one.drops().getOrDefault(kind, Map.of()).values().stream()
                    .mapToInt(n -> n)
                    .sum();
            assertThat(one.counts().get(kind) + dropped).isEqualTo(one.counts().get("candidate_" + kind));
        }
    }

    @Test
    void aSmallerBenchmarksChartsAreInALargerOneInTheSameSplits() throws IOException {
        BenchmarkFolder small = own("small", 11).splits("test").write().folder();
        BenchmarkFolder large = own("large", 24).write().folder();

        assertThat(small.questions()).extracting(QuestionRow::chart).containsOnly("own-0000", "own-0010");
        assertThat(large.questions()).containsAll(small.questions());
        assertThat(files("large/charts")).containsAllEntriesOf(files("small/charts"));
        assertThat(large.questions().stream().filter(row -> row.twins() != null))
                .extracting(QuestionRow::family)
                .containsAll(Questions.FAMILIES);
        large.questions().stream()
                .filter(row -> row.twins() == null)
                .collect(groupingBy(
                        row -> List.of(row.family(), row.split(), row.choices().size())))
                .values()
                .forEach(rows -> {
                    long[] counts = new long[rows.get(0).choices().size()];
                    rows.forEach(row -> counts[row.answer()]++);
                    var spread = Arrays.stream(counts).summaryStatistics();
                    assertThat(spread.getMax() - spread.getMin()).isLessThanOrEqualTo(1);
                });
        assertThat(large.questions())
                .filteredOn(row -> row.family().equals("attribution"))
                .allMatch(row -> row.choices().get(row.answer()).equalsIgnoreCase(row.layer()));
    }

    @Test
    void everyQuestionsImageIsDrawnAgainFromWhatIsStored() throws IOException {
        BenchmarkFolder benchmark = own("bench", 10).write().folder();

        for (QuestionRow row : benchmark.questions()) {
            assertThat(StoredCharts.image(benchmark, row))
                    .as(row.id())
                    .isEqualTo(
                            Raster.of(ImageIO.read(benchmark.file(row.image()).toFile())));
        }
        QuestionRow ringed = benchmark.questions().stream()
                .filter(row -> row.id().contains("binding-twin"))
                .findFirst()
                .orElseThrow();
        assertThat(StoredCharts.image(benchmark, ringed, Layer.values()).pixels())
                .contains(requireNonNull(View.fromJson(ringed.view()).ring())
                        .colour()
                        .argb());
        assertThat(Arrays.stream(StoredCharts.image(
                                        benchmark, benchmark.questions().get(0), Layer.values())
                                .pixels())
                        .distinct())
                .hasSize(1);
        assertThatThrownBy(() -> StoredCharts.scene(benchmark, "own-003"))
                .hasMessageContaining("Did you mean \"own-0003\"");
    }

    @Test
    void whatIsHeldOutIsInTheTestSplitAloneAndMarked() {
        var themes = Theme.names().subList(2, Theme.names().size());
        Paradigm other = Paradigm.briefed(
                "other", brief -> OWN.scene(brief.dice()).topic(brief.topic().name()));
        Paradigm topical = Paradigm.briefed(
                "topical",
                brief -> OWN.recipe().scene(brief).topic(brief.topic().name()));
        var topics = Topic.names().subList(0, Topic.names().size() / 2);
        BenchmarkFolder benchmark = own("bench", 12)
                .paradigms(topical, other)
                .noTwins()
                .holdOut("paradigm=other", "theme=" + String.join(",", themes), "topic=" + String.join(",", topics))
                .holdOut("wording=attribution-1,attribution-2,attribution-3")
                .write()
                .folder();

        assertThat(benchmark.manifest().counts()).containsEntry("charts", 14);
        assertThat(benchmark.manifest().drops().get("charts")).isEqualTo(Map.of("held-out", 10));
        assertThat(benchmark.questions()).anyMatch(QuestionRow::heldOut).allSatisfy(row -> {
            Scene scene = StoredCharts.scene(benchmark, row.chart());
            assertThat(row.heldOut())
                    .isEqualTo(row.paradigm().equals("other")
                            || themes.contains(scene.theme().name())
                            || topics.contains(scene.topic())
                            || row.wording().matches("attribution-[123]"));
            assertThat(!row.heldOut() || row.split().equals("test")).isTrue();
        });
    }

    @Test
    void anInterruptedBenchmarkIsNotCompleteAndTheSameCallFinishesIt() throws IOException {
        // Its eight scenes are probed first, and then four charts are made.
        var left = new AtomicInteger(8 + 5);
        Paradigm failing = Paradigm.briefed("own", brief -> {
            if (left.decrementAndGet() == 0) {
                throw new CancellationException();
            }
            return OWN.recipe().scene(brief);
        });
        Generation generation = own("broken", 8).paradigms(failing).jobs(1);
        assertThatThrownBy(generation::write).isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> Benchmark.open(temp.resolve("broken"))).hasMessageContaining("unfinished");
        refused(() -> generation.seed(1).write(), "unfinished benchmark of other settings");
        // As a power cut might leave them.
        Files.write(temp.resolve("broken/charts/own-0000/chart.png"), new byte[0]);
        Files.delete(temp.resolve("broken/charts/own-0001/scene.json"));

        generation.write();
        own("whole", 8).write();
        assertThat(files("broken")).isEqualTo(files("whole"));
    }

    @Test
    void aCompleteBenchmarkIsOpenedAndOneOfOtherSettingsIsLeftAlone() throws IOException {
        Generation generation = own("bench", 2);
        generation.write();
        Files.writeString(temp.resolve("bench/charts/own-0000/chart.png"), "would be overwritten");
        var before = files("bench");

        assertThat(generation.jobs(1).write().folder().questions()).isNotEmpty();
        refused(() -> generation.seed(7).write(), "(seed is 0 there, not 7)");
        refused(() -> generation.chartsPerParadigm(3).write(), "(charts_per_paradigm is 2 there, not 3)");
        refused(() -> generation.paradigms(OWN.alpha(0.5)).write(), "alpha");
        refused(() -> generation.paradigms("pie").write(), "its paradigms include own");
        refused(
                () -> generation
                        .paradigms(Paradigm.of("own", dice -> chart("Other").add(line("A", 1, 2))))
                        .write(),
                "own now draws other charts");
        assertThat(files("bench")).isEqualTo(before);
    }

    @Test
    void anothersFilesAreLeftAlone() throws IOException {
        Files.writeString(Files.createDirectory(temp.resolve("thesis")).resolve("draft.txt"), "mine");
        Files.writeString(Files.createDirectory(temp.resolve("site")).resolve("manifest.json"), "{\"name\": \"app\"}");
        Files.writeString(Files.createDirectory(temp.resolve("tool")).resolve("manifest.json"), "{\"format\": 1}");
        var before = files("");

        refused(() -> own("thesis", 1).write(), "holds other files");
        refused(() -> own("thesis/draft.txt", 1).write(), "is a file");
        refused(() -> own("site", 1).write(), "not written by ChartLayers");
        refused(() -> own("tool", 1).write(), "holds other files");
        assertThat(files("")).isEqualTo(before);
    }

    @Test
    void settingsThatCannotWorkAreRefusedBeforeAnythingIsWritten() {
        Generation generation = own("bench", 2);

        refused(() -> generation.chartsPerParadigm(0), "from 1 to");
        refused(() -> generation.paradigms("lines"), "Did you mean \"line\"");
        refused(() -> generation.paradigms(OWN, OWN.alpha(0.5)), "two paradigms are called");
        refused(() -> generation.splits("tset"), "Did you mean \"test\"");
        refused(() -> generation.splits("train").write(), "no chart in train");
        refused(() -> generation.holdOut("radar"), "KIND=NAME");
        refused(() -> generation.holdOut("paradigm=own").write(), "every paradigm is held out");
        refused(() -> generation.holdOut("theme=nope").write(), "no theme \"nope\"");
        refused(() -> generation.holdOut("topic=nope").write(), "no topic \"nope\"");
        refused(() -> generation.holdOut("wording=row-1,row-2,row-3,row-4").write(), "every wording of row");
        refused(
                () -> generation
                        .paradigms(Paradigm.of("empty", dice -> chart("Empty")))
                        .write(),
                "Empty");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void theJobOfTheBuiltInParadigmsCanBeShipped() throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(new ChartJob(temp.toString(), Plan.paper()));
        }
        var shipped = (ChartJob) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

        assertThat(shipped.plan().paradigm("radar").scene(3))
                .isEqualTo(Paradigms.named("radar").scene(3));
    }

    private Generation own(String name, int charts) {
        return Generation.in(temp.resolve(name))
                .paradigms(OWN)
                .chartsPerParadigm(charts)
                .noEdits();
    }

    private static void refused(ThrowingCallable call, String message) {
        assertThatThrownBy(call)
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    private Map<Path, ByteBuffer> files(String name) throws IOException {
        var contents = new TreeMap<Path, ByteBuffer>();
        try (var paths = Files.walk(temp.resolve(name))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                contents.put(temp.resolve(name).relativize(file), ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
