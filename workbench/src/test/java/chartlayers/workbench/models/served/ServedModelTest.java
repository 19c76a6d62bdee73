package chartlayers.workbench.models.served;

import static chartlayers.workbench.models.served.MockServer.answering;
import static chartlayers.workbench.models.served.MockServer.error;
import static chartlayers.workbench.models.served.MockServer.says;
import static chartlayers.workbench.models.served.MockServer.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServedModelTest {
    private static final String KEY = "sk-very/secret+123";
    private static final Raster IMAGE = new Raster(2, 1, new int[] {0xffff0000, 0xff0000ff});
    private static final Prompt CHOICE =
            new Prompt("Look.", IMAGE, "Which is “α”?", List.of("red", "blue", "green"), Decoding.DEFAULT, null);

    private static ServedModel model(String url, Map<String, String> options) {
        return new ServedModel("m", url, new Options(options), Map.of("OPENAI_API_KEY", KEY + "\n"));
    }

    private static ServedModel model(MockServer server) {
        return model(server.url(), Map.of("retries", "1"));
    }

    @Test
    void sendsThePromptInOrderAndReadsTheReply() throws IOException {
        try (var server = answering(status(200, """
                {"choices": [{"message": {"content": "A"}, "finish_reason": "stop", "logprobs": {"content": [
                   {"token": "Answer:", "top_logprobs": [{"token": "A", "logprob": -9}]},
                   {"token": " A",
                    "top_logprobs": [{"token": "A", "logprob": -1}, {"token": " A", "logprob": -2},
                                     {"token": "C", "logprob": -3}, {"token": "The", "logprob": -4}]}]}}],
                 "usage": {"prompt_tokens": 90, "completion_tokens": 1}}"""))) {
            var reply = model(server).reply(CHOICE);
            assertThat(reply.text()).isEqualTo("A");
            assertThat(reply.promptTokens()).isEqualTo(90);
            assertThat(reply.note()).isNull();
            assertThat(reply.logprobs().get(0)).isCloseTo(Math.log(Math.exp(-1) + Math.exp(-2)), within(1e-12));
            assertThat(reply.logprobs().subList(1, 3)).containsExactly(null, -3.0);

            assertThat(server.requests).hasSize(1);
            var request = server.requests.get(0);
            assertThat(request.path()).isEqualTo("/v1/chat/completions");
            assertThat(request.headers()).doesNotContainKey("Upgrade");
            assertThat(request.headers().getFirst("Authorization")).isEqualTo("Bearer " + KEY);
            var parts = request.json().at("/messages/0/content");
            assertThat(parts.findValuesAsText("type")).containsExactly("text", "image_url", "text");
            assertThat(parts.at("/2/text").asText()).isEqualTo("Which is “α”?");
            assertThat(parts.at("/1/image_url/url").asText())
                    .isEqualTo("data:image/png;base64," + Base64.getEncoder().encodeToString(IMAGE.png()));
            assertThat(request.json().at("/chat_template_kwargs/enable_thinking"))
                    .hasToString("false");
        }
    }

    @Test
    void asksForStructuredOutputAndOmitsWhatItIsTold() throws IOException {
        try (var server = answering(says("{}"))) {
            model(server.url(), Map.of("omit", "chat_template_kwargs"))
                    .reply(new Prompt("Judge.", null, "", List.of(), Decoding.DEFAULT, "{\"type\": \"object\"}"));
            var sent = server.requests.get(0).json();
            assertThat(sent.at("/response_format/json_schema/schema/type").asText())
                    .isEqualTo("object");
            assertThat(sent.at("/messages/0/content").asText()).isEqualTo("Judge.");
            assertThat(sent.fieldNames()).toIterable().doesNotContain("chat_template_kwargs", "logprobs");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "http://Host:8000, http://host:8000/v1",
        "http://host:8000/, http://host:8000/v1",
        "http://host:8000/v1/, http://host:8000/v1",
        "https://host/api, https://host/api/v1",
        "https://host/v1beta/openai/, https://host/v1beta/openai",
        "http://host/v1/chat/completions, http://host/v1"
    })
    void identityIsTheNameAndOneSpellingOfTheServer(String typed, String base) {
        assertThat(model(typed, Map.of("timeout", "5", "retries", "0", "key-env", "OPENAI_API_KEY"))
                        .identity())
                .isEqualTo(Map.of("name", "m", "server", base));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://me:secret@host/v1",
                "http://host/v1?key=secret",
                "http://host/" + KEY,
                "secret:8000",
                "http://host/a secret",
                "ftp://secret/v1"
            })
    void refusesABadUrlWithoutQuotingIt(String url) {
        assertThatThrownBy(() -> model(url, Map.of()))
                .isInstanceOf(InputException.class)
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }

    @Test
    void refusesBadSettingsWithoutQuotingAKey() {
        for (var setting : Map.of("key-env", KEY, "timeout", "0", "retries", "-1", "omit", "x", "steps", "1")
                .entrySet()) {
            assertThatThrownBy(() -> model("http://host", Map.ofEntries(setting)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(setting.getKey())
                    .hasMessageNotContaining(KEY);
        }
    }

    @Test
    void concedesWhatTheServerRefusesAndRemembers() throws IOException {
        try (var server = new MockServer(request -> {
            var sent = request.json();
            if (sent.has("chat_template_kwargs")) {
                return error(400, "Unrecognized request argument supplied: chat_template_kwargs");
            }
            for (String field : List.of("max_tokens", "temperature")) {
                if (sent.has(field)) {
                    return status(
                            400, "{\"error\": {\"code\": \"unsupported_parameter\", \"param\": \"" + field + "\"}}");
                }
            }
            return sent.has("top_logprobs") ? error(403, "You may not request logprobs") : says("B");
        })) {
            var model = model(server);
            model.reply(CHOICE);
            assertThat(model.reply(CHOICE).note()).contains("sent without temperature");
            assertThat(server.requests).hasSize(6);
            assertThat(server.requests
                            .get(5)
                            .json()
                            .path("max_completion_tokens")
                            .asInt())
                    .isEqualTo(32);
        }
    }

    @Test
    void anErrorThatOnlyQuotesTheRequestChangesNoLaterOne() throws IOException {
        var quoting = error(400, "bad image in {'max_tokens': 32, 'temperature': 0}");
        try (var server = answering(says("A"), quoting, quoting, says("B"))) {
            var model = model(server);
            model.reply(CHOICE);
            assertThatThrownBy(() -> model.reply(CHOICE)).isInstanceOf(NoReplyException.class);
            assertThat(model.reply(CHOICE).note()).isNull();
            assertThat(server.requests.get(3).json())
                    .isEqualTo(server.requests.get(0).json());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"reasoning", "reasoning_content"})
    void neverAnswersFromTheReasoning(String field) throws IOException {
        String body = "{\"choices\": [{\"finish_reason\": \"length\", \"message\": {\"content\": null, \"" + field
                + "\": \"B, I think\"}}]}";
        try (var server = answering(status(200, body))) {
            var reply = model(server).reply(CHOICE);
            assertThat(reply.text()).isEmpty();
            assertThat(reply.cutOff()).isTrue();
            assertThat(reply.note()).isEqualTo("thinking used up the tokens");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 401, 403, 404})
    void aWrongKeyOrNameStopsAtOnceWithTheServersWords(int status) throws IOException {
        try (var server = answering(error(status, "no luck\033[2J with " + KEY))) {
            assertThatThrownBy(() -> model(server).reply(CHOICE))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("no luck [2J with [key]");
            assertThat(server.requests).hasSize(1);
        }
    }

    @Test
    void aWebPageOrAnEmptyAccountStopsAtOnce() throws IOException {
        for (var answer : List.of(
                status(200, "<html>Welcome</html>", "Content-Type", "text/html"),
                status(429, "{\"error\": {\"code\": \"insufficient_quota\"}}"))) {
            try (var server = answering(answer)) {
                assertThatThrownBy(() -> model(server).reply(CHOICE)).isInstanceOf(InputException.class);
                assertThat(server.requests).hasSize(1);
            }
        }
    }

    @Test
    void anEchoedKeyIsHiddenInAReply() throws IOException {
        try (var server = answering(says("you sent " + KEY))) {
            assertThat(model(server).reply(CHOICE).text()).isEqualTo("you sent [key]");
        }
    }

    @Test
    void aPromptTooLongLosesOnlyItsItem() throws IOException {
        try (var server = answering(error(400, "This model's maximum context length is 8"))) {
            assertThatThrownBy(() -> model(server).reply(CHOICE)).isInstanceOf(NoReplyException.class);
            assertThat(server.requests).hasSize(1);
        }
    }

    @Test
    void triesAgainWhatMayPass() throws IOException {
        try (var server = answering(
                exchange -> {},
                error(429, "slow"),
                error(408, "late"),
                error(409, "locked"),
                error(503, "busy"),
                error(200, "odd"),
                says("C"))) {
            assertThat(model(server.url(), Map.of("retries", "6")).reply(CHOICE).text())
                    .isEqualTo("C");
            assertThat(server.requests).hasSize(7);
        }
    }

    @Test
    void readsRetryAfterAsSecondsOrADate() {
        assertThat(retryAfter("7")).contains(Duration.ofSeconds(7));
        assertThat(retryAfter("soon")).isEmpty();
        String inAnHour = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                ZonedDateTime.now(ZoneOffset.UTC).plusHours(1));
        assertThat(retryAfter(inAnHour).orElseThrow()).isBetween(Duration.ofMinutes(50), Duration.ofHours(1));
    }

    private static Optional<Duration> retryAfter(String value) {
        return Response.of(429, HttpHeaders.of(Map.of("Retry-After", List.of(value)), (a, b) -> true), new byte[0])
                .retryAfter();
    }

    @Test
    void aServerThatKeepsFailingStopsTheRun() throws IOException {
        try (var server = answering(error(502, "no upstream"))) {
            var model = model(server);
            for (int i = 1; i < Endpoint.MOST_LOST_IN_A_ROW; i++) {
                assertThatThrownBy(() -> model.reply(CHOICE))
                        .isInstanceOf(NoReplyException.class)
                        .hasMessage("HTTP 502: no upstream");
            }
            assertThatThrownBy(() -> model.reply(CHOICE)).isInstanceOf(UncheckedIOException.class);
            assertThat(server.requests).hasSize(2 * Endpoint.MOST_LOST_IN_A_ROW);
        }
    }

    @Test
    void aClosedPortIsAWrongUrlAtFirstAndALostServerLater() throws IOException {
        try (var server = answering(says("A"))) {
            var model = model(server);
            var late = model(server);
            model.reply(CHOICE);
            server.stop();
            assertThatThrownBy(() -> model.reply(CHOICE))
                    .isInstanceOf(UncheckedIOException.class)
                    .hasMessageContaining("stopped answering");
            assertThatThrownBy(() -> late.reply(CHOICE))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("cannot connect");
        }
    }

    @Test
    void aStalledBodyTimesOut() throws IOException {
        try (var server = answering(exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
            Thread.sleep(600_000);
        })) {
            assertThatThrownBy(() -> model(server.url(), Map.of("timeout", "0.3", "retries", "0"))
                            .reply(CHOICE))
                    .isInstanceOf(NoReplyException.class)
                    .hasMessageContaining("timed out");
        }
    }

    @Test
    void anEndlessBodyIsCutShort() throws IOException {
        try (var server = answering(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        })) {
            assertThatThrownBy(() -> model(server.url(), Map.of("retries", "0")).reply(CHOICE))
                    .isInstanceOf(NoReplyException.class)
                    .hasMessageContaining("larger than 16 MiB");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anInterruptEndsARequestOrAPause(boolean pausing) throws IOException {
        var caller = Thread.currentThread();
        try (var server = answering(exchange -> {
            if (pausing) {
                status(429, "", "Retry-After", "100").send(exchange);
            }
            Thread.sleep(200);
            caller.interrupt();
            Thread.sleep(600_000);
        })) {
            assertThatThrownBy(() -> model(server).reply(CHOICE)).isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void followsARedirectOnlyWithinTheServer() throws IOException {
        try (var other = answering(says("A"));
                var server = answering(
                        status(307, "", "Location", "/moved"), says("B"), status(307, "", "Location", other.url()))) {
            var model = model(server);
            assertThat(model.reply(CHOICE).text()).isEqualTo("B");
            assertThat(server.requests.get(1).bytes())
                    .isEqualTo(server.requests.get(0).bytes());
            assertThatThrownBy(() -> model.reply(CHOICE))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(other.url());
            assertThat(other.requests).isEmpty();
        }
    }
}
