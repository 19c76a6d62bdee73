package chartlayers.workbench.charxiv;

import static chartlayers.workbench.models.served.MockServer.bytes;
import static chartlayers.workbench.models.served.MockServer.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import chartlayers.workbench.models.hub.Hub;
import chartlayers.workbench.models.served.MockServer;
import com.google.common.hash.Hashing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FetchTest {
    private static final byte[] CONSTANTS = "A = 'a'\n".getBytes(UTF_8);

    @TempDir
    Path temp;

    private static byte[] zip(int size, String... names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(new byte[size]);
            }
        }
        return bytes.toByteArray();
    }

    private static String hash(byte[] bytes) {
        return Hashing.sha256().hashBytes(bytes).toString();
    }

    /** Stands for both GitHub and the hub. */
    private static MockServer server(byte[] constants, byte[] images) throws IOException {
        String[] about = {
            "X-Repo-Commit", "a".repeat(40), "X-Linked-ETag", hash(images), "X-Linked-Size", "" + images.length
        };
        return new MockServer(request -> {
            if (request.path().matches("/datasets/princeton-nlp/CharXiv/resolve/\\w+/images.zip")) {
                return exchange -> bytes(200, exchange.getRequestMethod().equals("HEAD") ? new byte[0] : images, about)
                        .send(exchange);
            }
            return request.path().equals("/commit/src/constants.py") ? bytes(200, constants) : status(404, "");
        });
    }

    private void fetch(MockServer server) {
        new Fetch(
                        server.url() + "/commit",
                        List.of(new Fetch.Pinned("src/constants.py", hash(CONSTANTS), CONSTANTS.length)))
                .into(
                        temp.resolve("copy"),
                        Hub.of(Map.of(
                                "HF_ENDPOINT",
                                server.url(),
                                "HF_HOME",
                                temp.resolve("hub").toString())));
    }

    @Test
    void fetchesWhatIsMissingAndLeavesTheRest() throws IOException {
        try (var server = server(CONSTANTS, zip(3, "0.jpg", "images/2.jpg", "__MACOSX/._0.jpg"))) {
            fetch(server);
            Path images = temp.resolve("copy/images");
            assertThat(temp.resolve("copy/src/constants.py")).hasBinaryContent(CONSTANTS);
            assertThat(images.toFile().list()).containsExactlyInAnyOrder("0.jpg", "2.jpg");

            Files.delete(images.resolve("0.jpg"));
            Files.writeString(images.resolve("2.jpg"), "mine");
            server.requests.clear();
            fetch(server);
            assertThat(images.resolve("0.jpg")).hasSize(3);
            assertThat(images.resolve("2.jpg")).hasContent("mine");
            assertThat(server.requests)
                    .as("only the question of whether the images have changed")
                    .hasSize(1);
        }
    }

    @Test
    void refusesAFileThatIsNotThePinnedOne() throws IOException {
        try (var server = server("A = 'b'\n".getBytes(UTF_8), zip(3, "0.jpg"))) {
            assertThatThrownBy(() -> fetch(server)).hasMessageContaining("hash");
            assertThat(temp.resolve("copy/src/constants.py")).doesNotExist();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../1.jpg", "images/../../1.jpg", "/1.jpg", "C:/1.jpg", "..\\1.jpg"})
    void refusesAnEntryThatPointsOutsideBeforeWritingAny(String name) throws IOException {
        try (var server = server(CONSTANTS, zip(3, "0.jpg", name))) {
            assertThatThrownBy(() -> fetch(server))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("points outside", "1.jpg");
            assertThat(temp.resolve("copy/images")).doesNotExist();
        }
    }

    @Test
    void refusesAnArchiveThatIsTooLargeOrDamaged() throws IOException {
        Path archive = Files.write(temp.resolve("images.zip"), zip((int) Fetch.MOST_IMAGE_BYTES + 1, "0.jpg"));
        assertThatThrownBy(() -> Fetch.unpack(archive, temp))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("64 MiB");
        Files.writeString(archive, "no archive");
        assertThatThrownBy(() -> Fetch.unpack(archive, temp))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void thePinsCoverWhatIsRead() {
        assertThat(Fetch.pinned().files())
                .extracting(Fetch.Pinned::path)
                .contains(
                        "src/constants.py",
                        "data/reasoning_val.json",
                        "data/descriptive_test.json",
                        "data/image_metadata_val.json");
    }
}
