package chartlayers.workbench.models.served;

import chartlayers.scenes.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One try at a POST: bounded in time and size, stopped by an interrupt, and never led to another server. */
final class Transport {
    private static final int MOST_REDIRECTS = 3;

    // Offered an upgrade to HTTP/2, uvicorn loses the body and LM Studio hangs.
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(20))
            .build();
    private final ApiKey key;
    private final Duration timeout;
    private final int mostMebibytes;

    Transport(ApiKey key, Duration timeout, int mostMebibytes) {
        this.key = key;
        this.timeout = timeout;
        this.mostMebibytes = mostMebibytes;
    }

    Response post(URI url, String contentType, BodyPublisher body) throws IOException, InterruptedException {
        URI target = url;
        for (int redirects = 0; ; redirects++) {
            var request = HttpRequest.newBuilder(target)
                    .header("Content-Type", contentType)
                    .header("Accept", "application/json")
                    .POST(body);
            key.authorise(request);
            Response response = exchange(request.build());
            var location = response.headers().firstValue("Location");
            if (response.status() / 100 != 3 || location.isEmpty() || redirects == MOST_REDIRECTS) {
                return response;
            }
            target = redirected(target, location.get());
        }
    }

    private URI redirected(URI from, String location) throws IOException {
        URI to;
        try {
            to = from.resolve(location);
        } catch (IllegalArgumentException e) {
            throw new IOException("it redirects to something that is no URL");
        }
        if (!BaseUrl.origin(to).equals(BaseUrl.origin(from))) {
            throw new InputException(key.hiddenInMessage(BaseUrl.origin(from) + " redirects to another server, "
                    + BaseUrl.origin(to) + "; nothing was sent there. If you trust it, give its URL instead"));
        }
        return to;
    }

    private Response exchange(HttpRequest request) throws IOException, InterruptedException {
        var received = new ByteArrayOutputStream();
        var pending = client.sendAsync(request, BodyHandlers.ofByteArrayConsumer(part -> {
            part.ifPresent(received::writeBytes);
            if (received.size() > mostMebibytes << 20) {
                throw new IllegalStateException("the reply is larger than " + mostMebibytes + " MiB");
            }
        }));
        try {
            // The request's own time-out would end with the headers, and leave a stalled body to hang.
            var response = pending.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            return Response.of(response.statusCode(), response.headers(), received.toByteArray());
        } catch (TimeoutException e) {
            throw new HttpTimeoutException("timed out after " + timeout.toMillis() / 1000.0 + " s");
        } catch (ExecutionException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw cause instanceof IOException failure ? failure : new IOException(cause.getMessage());
        } finally {
            pending.cancel(true);
        }
    }
}
