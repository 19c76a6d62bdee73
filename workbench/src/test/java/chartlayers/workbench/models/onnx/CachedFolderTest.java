package chartlayers.workbench.models.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedFolderTest {
    @TempDir
    Path cache;

    @Test
    void aFailureLeavesNoDraft() {
        assertThatThrownBy(() -> CachedFolder.of(cache.resolve("model"), draft -> {
                    Files.writeString(draft.resolve("half"), "");
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(cache.toFile().list()).containsExactly("model.lock");
    }

    @Test
    void aKilledFillersDraftIsThrownAway() throws IOException {
        Files.writeString(Files.createDirectory(cache.resolve("model.draft")).resolve("half"), "");
        Path folder = CachedFolder.of(cache.resolve("model"), draft -> Files.writeString(draft.resolve("whole"), ""));
        assertThat(folder.toFile().list()).containsExactly("whole");
    }
}
