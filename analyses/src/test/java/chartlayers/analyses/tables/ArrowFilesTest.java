package chartlayers.analyses.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrowFilesTest {
    record Sample(
            String id,
            @Nullable Integer someCount,
            boolean flag,
            List<String> words,
            @Nullable List<Double> odds) {}

    @TempDir
    Path folder;

    private static List<Sample> samples(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Sample(
                        "é" + i,
                        i % 3 == 0 ? null : i,
                        i % 2 == 0,
                        List.of("a", "", "c").subList(0, i % 4),
                        i % 5 == 0 ? null : Arrays.asList(-0.5 * i, null)))
                .toList();
    }

    private Path written(List<Sample> rows) {
        Path file = folder.resolve("rows.arrow");
        StoredFiles.publish(file, channel -> ArrowFiles.write(channel, Sample.class, rows));
        return file;
    }

    @Test
    void rowsOfSeveralBatchesComeBackWhole() {
        var rows = samples(20_001);
        assertThat(ArrowFiles.read(written(rows), Sample.class)).isEqualTo(rows);
    }

    @Test
    void aRepeatedValueIsHeldOnce() {
        var row = new Sample("id", 1184, true, List.of("a"), null);
        var rows = ArrowFiles.read(written(List.of(row, row)), Sample.class);
        assertThat(rows.get(1).id()).isSameAs(rows.get(0).id());
        assertThat((Object) rows.get(1).someCount()).isSameAs(rows.get(0).someCount());
        assertThat(rows.get(1).words()).isSameAs(rows.get(0).words());
    }

    record Greedy(String id) {
        Greedy {
            throw new OutOfMemoryError();
        }
    }

    @Test
    void aFullHeapIsNotTakenForDamage() {
        Path file = written(samples(1));
        assertThatThrownBy(() -> ArrowFiles.read(file, Greedy.class)).isInstanceOf(OutOfMemoryError.class);
    }

    @Test
    void anEmptyTableComesBackEmpty() {
        assertThat(ArrowFiles.read(written(List.of()), Sample.class)).isEmpty();
    }

    @Test
    void aCutOffFileIsNamed() throws IOException {
        Path file = written(samples(100));
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 900));
        assertThatThrownBy(() -> ArrowFiles.read(file, Sample.class))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("rows.arrow is missing or damaged");
    }

    @Test
    void aTableHasSnakeCaseColumnsAndMissingValues() {
        var table = RecordTables.of("samples", Sample.class, samples(4));
        assertThat(table.intColumn("some_count").countMissing()).isEqualTo(2);
        assertThat(table.getString(3, "words")).isEqualTo("a |  | c");
    }

    @Test
    void damageAnywhereIsNamedOrHarmless() throws IOException {
        Path file = written(samples(6));
        byte[] whole = Files.readAllBytes(file);
        int refused = 0;
        for (int at = 0; at < whole.length; at += 3) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x11;
            Files.write(file, damaged);
            try {
                ArrowFiles.read(file, Sample.class);
            } catch (InputException e) {
                assertThat(e).hasMessageContaining("rows.arrow");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(50);
    }

    @Test
    void aColumnOfAnotherTypeIsNamed() {
        record Wider(double someCount) {}
        assertThatThrownBy(() -> ArrowFiles.read(written(samples(2)), Wider.class))
                .hasMessageContaining("the column some_count is of the type Int(32, true); cast it to FloatingPoint");
    }
}
