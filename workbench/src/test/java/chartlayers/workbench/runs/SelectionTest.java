package chartlayers.workbench.runs;

import static chartlayers.workbench.ChartLayers.editor;
import static chartlayers.workbench.ChartLayers.vlm;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Layer;
import chartlayers.workbench.generate.Generation;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectionTest {
    @TempDir
    static Path folder;

    static Benchmark bench;

    private final AtomicInteger requests = new AtomicInteger();

    @BeforeAll
    static void generate() {
        bench = Generation.in(folder)
                .chartsPerParadigm(1)
                .paradigms("grouped-bar", "line", "area", "bubble")
                .write();
    }

    private static List<Prompt> promptsOf(Selection selection, String name) {
        var prompts = new ArrayList<Prompt>();
        selection.ask(vlm(name, prompt -> prompts.add(prompt) ? "A" : ""));
        return prompts;
    }

    @Test
    void theControlChangesNothingButTheImage() {
        Prompt seen = promptsOf(bench.test().limit(1), "seeing").get(0);
        Prompt blind = promptsOf(bench.test().limit(1).textOnly(), "seeing").get(0);
        assertThat(seen.image()).isNotNull();
        assertThat(blind.image()).isNull();
        assertThat(blind.text()).isEqualTo(seen.before() + "There is no image with this question." + seen.after());
    }

    @Test
    void ablationLeavesLayersOutOfTheImage() {
        var all = bench.test().style("named").limit(1).without(Layer.values());
        int[] pixels = requireNonNull(promptsOf(all, "ablated").get(0).image()).pixels();
        assertThat(Arrays.stream(pixels).distinct()).hasSize(1);
    }

    @Test
    void aRotatedChoiceIsStoredInTheBenchmarksOrder() {
        var run = bench.test().limit(6).rotated().ask(vlm("first"));
        assertThat(run.results())
                .allMatch(row -> Integer.valueOf(row.rotation()).equals(row.choice()));
        assertThat(run.results().stream().filter(AnswerRow::correct))
                .hasSameSizeAs(bench.test().limit(6).questions());
    }

    @Test
    void aPoorReplyIsFinalAndAMissingOneIsAskedAgain() {
        var five = bench.test().style("named").limit(5);
        var flaky = vlm("flaky", prompt -> {
            if (requests.incrementAndGet() == 2) {
                throw new NoReplyException("timed out");
            }
            return "";
        });
        assertThat(five.ask(flaky).results()).extracting(AnswerRow::status).containsOnlyOnce("failed: timed out");
        assertThat(five.ask(flaky).results()).hasSize(5).allMatch(row -> row.replied() && row.choice() == null);
        assertThat(requests).hasValue(6);
    }

    @Test
    void anotherIdentityIsRefusedByName() {
        bench.test().limit(4).named("kept").tag("step", 1).ask(vlm("first"));
        assertThatThrownBy(
                        () -> bench.test().limit(4).maxTokens(8).named("kept").ask(vlm("first")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("max_tokens was \"32\" and is now \"8\"");
        var again =
                bench.test().limit(4).jobs(3).named("kept").tag("size", "2B").ask(vlm("first"));
        assertThat(again.info().tags()).containsOnlyKeys("step", "size");
    }

    @Test
    void aStoppedRunShowsAsUnfinishedAndOneThatNeverBeganLeavesNothing() {
        var stopping = vlm("stopping", prompt -> {
            if (requests.incrementAndGet() > 2) {
                throw new InputException("wrong key");
            }
            return "A";
        });
        assertThatThrownBy(() -> bench.test().named("half").ask(stopping)).hasMessage("wrong key");
        assertThatThrownBy(() -> bench.test().named("never").ask(stopping)).hasMessage("wrong key");
        assertThat(bench.questionRun("half").finished()).isFalse();
        assertThat(bench.questionRun("half").size()).isEqualTo(2);
        assertThat(folder.resolve("runs/never")).doesNotExist();
    }

    @Test
    void anEditRunThatNeverBeganLeavesNothing() {
        var refused = editor("refused", (image, instruction) -> {
            throw new InputException("wrong key");
        });
        assertThatThrownBy(() -> bench.test().named("refused").edit(refused)).hasMessage("wrong key");
        assertThat(folder.resolve("runs/refused")).doesNotExist();
    }

    @Test
    void resumingRemovesTheImageThatAKillCutShort() throws IOException {
        var one = bench.test().category("visual").limit(2).named("killed");
        var lazy = editor("lazy", (image, instruction) -> image);
        Path images = one.edit(lazy).folder().path().resolve("images");
        String[] whole = images.toFile().list();
        Files.createFile(images.resolve(".1.chartlayers-partial"));
        one.edit(lazy);
        assertThat(images.toFile().list()).containsExactlyInAnyOrder(whole);
    }

    @Test
    void aFolderOfOtherFilesIsLeftAlone() throws IOException {
        Path theirs = Files.createDirectories(folder.resolve("runs/theirs"));
        Files.writeString(theirs.resolve("notes.txt"), "mine");
        assertThatThrownBy(() -> bench.test().named("theirs").ask(vlm("first"))).isInstanceOf(InputException.class);
        assertThat(theirs.toFile().list()).containsExactly("notes.txt");
        assertThatThrownBy(() -> bench.test().named("../out")).isInstanceOf(InputException.class);
    }

    @Test
    void anUnknownValueNamesTheKnownOnes() {
        assertThatThrownBy(() -> bench.test().style("twins").questions()).hasMessageContaining("it has named, twin");
    }

    @Test
    void anEditorGetsItsReferenceRowsAndNoImageIsPaidForTwice() throws IOException {
        var three = bench.test().category("visual").limit(3).named("vandal");
        var vandal = editor("vandal", (image, instruction) -> {
            requests.incrementAndGet();
            Arrays.fill(image.pixels(), 0xff00ff00);
            return image;
        });
        var run = three.edit(vandal);
        assertThat(run.results()).allMatch(row -> row.preservationAccuracy() == 0 && row.ssimNoEdit() > 50);
        assertThat(bench.runs())
                .extracting((Run other) -> other.info().modelName())
                .contains("no-edit", "no-edit@1024x768", "perfect@1024x768");

        Files.delete(run.folder().path().resolve(RunFolder.RESULTS));
        assertThat(three.edit(vandal).miou()).isEqualTo(run.miou());
        assertThat(requests).hasValue(run.size());
    }

    @Test
    void thePerfectEditScoresAHundred() {
        assertThat(bench.test().limit(8).edit(editor("perfect")).results())
                .isNotEmpty()
                .allMatch(row -> row.miou() == 100 && row.editAccuracy() == 100 && row.preservationAccuracy() == 100);
    }
}
