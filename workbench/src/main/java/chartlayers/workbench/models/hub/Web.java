package chartlayers.workbench.models.hub;

import com.github.mizosoft.methanol.Methanol;
import com.github.mizosoft.methanol.MutableRequest;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Requests to one site. Redirects are followed by hand, so that its token goes nowhere else. */
final class Web {
    private static final Duration CONNECTING = Duration.ofSeconds(5);
    private static final int MOST_REDIRECTS = 10;

    private final URI site;
    private final String token;
    private final Duration headTimeout;
    private final Duration silenceTimeout;
    private final Supplier<HttpClient> client;

    /** The token may be empty. A download fails once it has been silent for {@code silenceTimeout}. */
    Web(URI site, String token, Duration headTimeout, Duration silenceTimeout) {
        this.site = site;
        this.token = token;
        this.headTimeout = headTimeout;
        this.silenceTimeout = silenceTimeout;
        client = Suppliers.memoize(() -> Methanol.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .userAgent("chartlayers")
                .autoAcceptEncoding(false)
                .defaultHeader("Accept-Encoding", "identity")
                .connectTimeout(CONNECTING)
                .readTimeout(silenceTimeout)
                .build());
    }

    /** The site's own reply: a redirect to another host, where the content is stored, is not followed. */
    HttpResponse<Void> head(URI uri) throws IOException {
        var request = MutableRequest.create(uri)
                .method("HEAD", BodyPublishers.noBody())
                .timeout(headTimeout);
        return send(request, BodyHandlers.discarding(), this::isOnSite);
    }

    HttpResponse<Void> get(URI uri, long fromByte, BodyHandler<Void> body) throws IOException {
        var request = MutableRequest.GET(uri).timeout(silenceTimeout);
        return send(fromByte > 0 ? request.header("Range", "bytes=" + fromByte + "-") : request, body, next -> true);
    }

    private HttpResponse<Void> send(MutableRequest request, BodyHandler<Void> body, Predicate<URI> follow)
            throws IOException {
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            request.removeHeader("Authorization");
            if (!token.isEmpty() && isOnSite(request.uri())) {
                request.header("Authorization", "Bearer " + token);
            }
            try {
                var response = client.get().send(request, body);
                Optional<URI> next = response.headers()
                        .firstValue("Location")
                        .filter(location -> response.statusCode() / 100 == 3)
                        .map(request.uri()::resolve)
                        .filter(follow);
                // A reply that describes the file in full is the one wanted, wherever the content may lie.
                if (next.isEmpty()
                        || (request.method().equals("HEAD")
                                && response.headers()
                                        .firstValue("X-Linked-Size")
                                        .isPresent())) {
                    return response;
                }
                request.uri(next.get());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
        }
        throw new IOException("too many redirects");
    }

    private boolean isOnSite(URI uri) {
        return site.getScheme().equals(uri.getScheme()) && Objects.equals(site.getAuthority(), uri.getAuthority());
    }

    static HubUnreachableException unreachable(URI uri, IOException e) {
        String reason = e instanceof ConnectException
                ? "no connection"
                : Objects.requireNonNullElse(Throwables.getRootCause(e).getMessage(), e.toString());
        return new HubUnreachableException(uri.getAuthority() + " cannot be reached (" + reason + ")");
    }
}
