package chartlayers.workbench.models.served;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Options;
import com.fasterxml.jackson.databind.JsonNode;
import dev.failsafe.ExecutionContext;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest.BodyPublisher;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;

/**
 * One route of an OpenAI-compatible server. It tries again what may pass, and decides what each failure means: the
 * user's mistake, the loss of one item, or a server that has gone. Its exceptions leave out their causes, which might quote
 * the key.
 */
final class Endpoint {
    /** The settings that say how to reach a server, and have no bearing on its replies. */
    static final Set<String> SETTINGS = Set.of("key-env", "timeout", "retries");

    static final int MOST_LOST_IN_A_ROW = 10;

    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);
    private static final int LONGEST_MESSAGE = 500;
    private static final Pattern ABOUT_ONE_ITEM = Pattern.compile(
            "(?i)context.(length|size|window)|content.(filter|policy)|moderation|(too|exceeds the) (large|long|max)");

    /**
     * What differs between chat and image edits.
     *
     * @param result where a reply holds its result, as a JSON pointer
     */
    record Route(String path, String result, int timeoutSeconds, int mostMebibytes) {}

    private final Route route;
    private final ApiKey key;
    private final String base;
    private final Transport transport;
    private final RetryPolicy<Response> retries;
    private final AtomicInteger lostInARow = new AtomicInteger();
    private volatile boolean reached;
    private volatile boolean answered;

    Endpoint(Route route, String baseUrl, Options options, Map<String, String> environment) {
        double seconds = options.number("timeout").orElse((double) route.timeoutSeconds());
        long tries = options.whole("retries").orElse(5L);
        if (!(seconds > 0)) {
            throw new InputException("timeout must be a number of seconds above 0, not " + seconds);
        }
        if (tries < 0 || tries > 100) {
            throw new InputException("retries must be from 0 to 100, not " + tries);
        }
        this.route = route;
        key = new ApiKey(options, environment);
        base = BaseUrl.of(baseUrl, key);
        transport = new Transport(key, Duration.ofMillis((long) (1000 * seconds)), route.mostMebibytes());
        retries = RetryPolicy.<Response>builder()
                .handleIf((response, failure) -> failure == null
                        ? mayPass(response)
                        : failure instanceof IOException && (reached || !unreachable(failure)))
                .withMaxRetries((int) tries)
                .withDelayFn(Endpoint::pause)
                .build();
    }

    String base() {
        return base;
    }

    /** A server's text, fit to be stored. */
    String withoutKey(String text) {
        return key.hiddenInData(text);
    }

    /** The server's last response, which may be a refusal that the caller can work around. */
    Response post(String contentType, BodyPublisher body) {
        Interrupts.check();
        try {
            return Failsafe.with(retries).get(() -> {
                Response response = transport.post(URI.create(base + route.path()), contentType, body);
                reached = true;
                return response;
            });
        } catch (FailsafeException e) {
            Interrupts.check();
            Throwable failure = e.getCause() == null ? e : e.getCause();
            String why = brief(Optional.ofNullable(failure.getMessage())
                    .orElse(unreachable(failure) ? "connection refused, or no such host" : "the connection broke"));
            if (!unreachable(failure)) {
                throw lost(why);
            }
            throw reached ? gone(why) : new InputException("cannot connect to " + base + ": " + why);
        }
    }

    /** The JSON of a response that holds a result. Any other response throws what it means for the run. */
    JsonNode accepted(Response response) {
        if (holdsResult(response)) {
            answered = true;
            lostInARow.set(0);
            return response.body();
        }
        String why = "HTTP " + response.status() + (response.successful() ? " without a result: " : ": ")
                + brief(response.message());
        if (response.invalid()
                && (response.status() == 413
                        || ABOUT_ONE_ITEM
                                .matcher(response.error("code") + " " + why)
                                .find())) {
            throw new NoReplyException(why);
        }
        if (mayPass(response) || (answered && response.invalid())) {
            throw lost(why);
        }
        throw new InputException(base + route.path() + " answered " + why
                + (response.status() == 401 || response.status() == 403 ? " (" + key.source() + ")" : ""));
    }

    private boolean holdsResult(Response response) {
        return response.successful() && response.body().at(route.result()).isObject();
    }

    private boolean mayPass(Response response) {
        if (response.successful()) {
            boolean webPage =
                    response.headers().firstValue("Content-Type").orElse("").contains("html");
            return !holdsResult(response) && (answered || !webPage);
        }
        return response.status() == 408
                || response.status() == 409
                || (response.status() == 429 && !response.error("code").equals("insufficient_quota"))
                || (response.status() >= 500 && response.status() != 501);
    }

    private static boolean unreachable(Throwable failure) {
        return failure instanceof ConnectException
                || failure instanceof HttpConnectTimeoutException
                || failure instanceof SSLException;
    }

    private static Duration pause(ExecutionContext<Response> context) {
        double backOff = Math.min(30_000, 250 * Math.pow(2, context.getAttemptCount()));
        Duration wait = Optional.ofNullable(context.getLastResult())
                .flatMap(Response::retryAfter)
                .orElseGet(() -> Duration.ofMillis(
                        (long) (backOff * ThreadLocalRandom.current().nextDouble(0.5, 1))));
        return wait.compareTo(LONGEST_WAIT) < 0 ? wait : LONGEST_WAIT;
    }

    private RuntimeException lost(String why) {
        return lostInARow.incrementAndGet() < MOST_LOST_IN_A_ROW
                ? new NoReplyException(why)
                : gone(MOST_LOST_IN_A_ROW + " requests in a row failed, the last with " + why);
    }

    private UncheckedIOException gone(String why) {
        lostInARow.set(0);
        String message = base + " has stopped answering (" + why + "); once it is back, the same command goes on";
        return new UncheckedIOException(message, new IOException(message));
    }

    /** A server's words on one short line, with no key and nothing that steers a terminal. */
    private String brief(String words) {
        String line =
                key.hiddenInMessage(words).replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return line.length() <= LONGEST_MESSAGE ? line : line.substring(0, LONGEST_MESSAGE) + "...";
    }
}
