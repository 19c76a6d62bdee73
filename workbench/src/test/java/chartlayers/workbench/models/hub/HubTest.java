package chartlayers.workbench.models.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HubTest {
    private static final String WEIGHTS = "onnx/my weights.bin";

    private final byte[] weights = new byte[400_000];
    private final Map<String, String> variables = new HashMap<>();
    private LoopbackHub server;
    private Path cache;

    @TempDir
    Path home;

    @BeforeEach
    void start() throws IOException {
        new Random(1).nextBytes(weights);
        server = new LoopbackHub();
        server.files.put("config.json", "{}\n".getBytes(UTF_8));
        server.files.put(WEIGHTS, weights);
        variables.putAll(Map.of("HF_HOME", home.toString(), "HF_ENDPOINT", server.url()));
        cache = home.resolve("hub/models--acme--tiny");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Snapshot model(String name) {
        return Hub.of(variables).model(name, "config.json");
    }

    private Snapshot tiny() {
        return model("acme/tiny");
    }

    private Path blob() {
        return cache.resolve("blobs/" + Hashing.sha256().hashBytes(weights));
    }

    private void leavePartial(byte[] bytes) throws IOException {
        Files.createDirectories(blob().getParent());
        Files.write(Path.of(blob() + ".partial"), bytes);
    }

    @Test
    void laysTheCacheOutAsPythonDoes() throws IOException {
        Path config = tiny().file("config.json");
        assertThat(config).isEqualTo(cache.resolve("snapshots/" + server.commit + "/config.json"));
        // The name is what git hash-object prints.
        assertThat(Files.readSymbolicLink(config))
                .isEqualTo(Path.of("../../blobs/0967ef424bce6791893e9a57bb952f80fd536e93"));
        assertThat(Files.readString(cache.resolve("refs/main"))).isEqualTo(server.commit);
        assertThat(tiny().file(WEIGHTS)).hasBinaryContent(weights).isSymbolicLink();
        assertThat(blob()).hasBinaryContent(weights);
        assertThat(tiny().find("absent.json")).isEmpty();
    }

    @Test
    void fetchesADataSetsFileAndFollowsARename() {
        assertThat(Hub.of(variables).dataSetFile("acme/renamed", WEIGHTS, weights.length))
                .hasBinaryContent(weights)
                .startsWithRaw(home.resolve("hub/datasets--acme--renamed"));
        assertThat(server.requests).allMatch(request -> request.path().startsWith("/datasets/acme/"));
    }

    @Test
    void refusesAFileOverTheLimitBeforeFetchingIt() {
        server.files.put("large.zip", new byte[(1 << 20) + 1]);
        assertThatThrownBy(() -> Hub.of(variables).dataSetFile("acme/tiny", "large.zip", 1 << 20))
                .isInstanceOf(InputException.class)
                .hasMessage("acme/tiny's large.zip is over the limit of 1 MiB");
        assertThat(server.requests).allMatch(request -> request.method().equals("HEAD"));
    }

    @Test
    void sendsTheTokenToTheHubAlone() throws IOException {
        Files.writeString(home.resolve("token"), "hf_secret\n");
        tiny().file(WEIGHTS);
        assertThat(server.requests)
                .extracting(request -> request.host() + " " + request.authorization())
                .containsOnly("hub Bearer hf_secret", "store null");
    }

    @Test
    void takesTheTokenFromItsOwnPathOrSendsNone() throws IOException {
        variables.put(
                "HF_TOKEN_PATH",
                Files.writeString(home.resolve("elsewhere"), "hf_secret").toString());
        tiny();
        assertThat(server.requests)
                .extracting(LoopbackHub.Request::authorization)
                .containsOnly("Bearer hf_secret");
        server.requests.clear();
        variables.put("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        tiny();
        assertThat(server.requests)
                .extracting(LoopbackHub.Request::authorization)
                .containsOnlyNulls();
    }

    @Test
    void keepsABadTokenOutOfTheMessage() {
        variables.put("HF_TOKEN", "hf_secret\nmore");
        assertThatThrownBy(this::tiny).isInstanceOf(InputException.class).hasMessageNotContaining("hf_secret");
    }

    @Test
    void followsTheBranchWithoutFetchingAnUnchangedFileAgain() {
        tiny().file(WEIGHTS);
        server.commit = "b".repeat(40);
        server.requests.clear();
        assertThat(tiny().file(WEIGHTS))
                .hasBinaryContent(weights)
                .startsWithRaw(cache.resolve("snapshots/" + server.commit));
        assertThat(server.requests).allMatch(request -> request.method().equals("HEAD"));
    }

    @Test
    void asksNothingAboutACachedFileOfAPinnedCommit() {
        tiny().file(WEIGHTS);
        server.requests.clear();
        assertThat(model("acme/tiny@" + server.commit).file(WEIGHTS)).exists();
        assertThat(server.requests).isEmpty();
        server.close();
        assertThat(model("acme/tiny@" + server.commit).find("optional.json")).isEmpty();
    }

    @Test
    void goesOnFromWhereAnEarlierDownloadStopped() throws IOException {
        leavePartial(Arrays.copyOf(weights, 1000));
        assertThat(tiny().file(WEIGHTS)).hasBinaryContent(weights);
        assertThat(server.requests)
                .filteredOn(request -> request.host().equals("store"))
                .extracting(LoopbackHub.Request::range)
                .containsExactly("bytes=1000-");
    }

    @Test
    void outlastsAConnectionThatBreaks() {
        server.bytesBeforeBreak = 300_000;
        assertThat(tiny().file(WEIGHTS)).hasBinaryContent(weights);
    }

    @Test
    void startsOverWhereRangesAreIgnored() throws IOException {
        leavePartial(Arrays.copyOf(weights, 1000));
        server.ranges = false;
        assertThat(tiny().file(WEIGHTS)).hasBinaryContent(weights);
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 400_000, 500_000})
    void startsOverAfterASpoiltPart(int length) throws IOException {
        leavePartial(new byte[length]);
        assertThat(tiny().file(WEIGHTS)).hasBinaryContent(weights);
    }

    @ParameterizedTest
    @CsvSource({"config.json, 3", WEIGHTS + ", 400000", WEIGHTS + ", 10", WEIGHTS + ", 900000"})
    void neverKeepsWrongContent(String file, int length) {
        server.wrongContent = new byte[length];
        assertThatThrownBy(() -> tiny().file(file)).hasMessageContaining("does not match");
        assertThat(cache.resolve("snapshots")).doesNotExist();
        server.wrongContent = null;
        assertThat(tiny().file(file)).hasBinaryContent(server.files.get(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE", "down", "failing"})
    void fallsBackOnTheCacheAndNamesWhatItLacks(String how) {
        tiny().file("config.json");
        server.requests.clear();
        switch (how) {
            case "failing" -> server.status = 503;
            case "down" -> server.close();
            default -> variables.put(how, "True");
        }
        assertThat(tiny().file("config.json")).hasContent("{}");
        assertThatThrownBy(() -> tiny().file(WEIGHTS))
                .isInstanceOf(HubUnreachableException.class)
                .hasMessageContaining(WEIGHTS);
        assertThatThrownBy(() -> model("acme/other"))
                .isInstanceOf(HubUnreachableException.class)
                .hasMessageContaining("acme/other is not in the cache");
        assertThat(server.requests.isEmpty()).isEqualTo(!how.equals("failing"));
    }

    @Test
    void givesUpOnAHubThatNeverAnswers() throws IOException {
        try (var silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            variables.put("HF_ENDPOINT", "http://127.0.0.1:" + silent.getLocalPort());
            variables.put("HF_HUB_ETAG_TIMEOUT", "1");
            assertThatThrownBy(this::tiny)
                    .isInstanceOf(HubUnreachableException.class)
                    .hasMessageContaining("timed out");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "401, RepoNotFound, check the name",
        "403, '', answered 403",
        "403, GatedRepo, accept its terms",
        "404, RevisionNotFound, no revision",
        "404, '', has no acme/tiny"
    })
    void blamesTheNameWhenTheHubRefusesIt(int status, String error, String message) {
        server.status = status;
        server.error = error;
        assertThatThrownBy(this::tiny).isInstanceOf(InputException.class).hasMessageContaining(message);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void writesNothingOutsideTheCache() {
        assertThatThrownBy(() -> tiny().file("../../escape")).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> model("acme/tiny@../../escape")).isInstanceOf(InputException.class);
        server.commit = "../../escape";
        assertThatThrownBy(() -> model("acme/renamed")).hasMessageContaining("not that of a hub");
    }
}
