package chartlayers.analyses.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredFilesTest {
    @TempDir
    Path folder;

    @Test
    void aMissingFolderIsNamedAsTheCause() {
        Path file = folder.resolve("gone/run.json");
        assertThatThrownBy(() -> StoredFiles.publish(file, new byte[1]))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessage("cannot write " + file + ": no such file or folder");
    }

    @Test
    void aFailedWriteSaysWhyAndLeavesTheOldFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("run.json"), "old");
        assertThatThrownBy(() -> StoredFiles.publish(file, channel -> {
                    throw new AccessDeniedException(file.toString());
                }))
                .hasMessage("cannot write " + file + ": permission denied");
        assertThatThrownBy(() -> StoredFiles.publish(file, channel -> {
                    throw new IOException("No space left on device");
                }))
                .hasMessage("cannot write " + file + ": No space left on device");
        assertThat(folder.toFile().list()).containsExactly("run.json");
        assertThat(file).hasContent("old");
    }
}
