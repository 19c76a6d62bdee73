package chartlayers.workbench.models.hub;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.hash.Hashing;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A hub with one repository, {@code acme/tiny}. As on the real one, large files are stored on a second host. */
public final class LoopbackHub implements AutoCloseable {
    record Request(String host, String method, String path, String range, String authorization) {}

    public final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final List<Request> requests = new CopyOnWriteArrayList<>();
    volatile String commit = "a".repeat(40);
    volatile int status = 200;
    volatile String error = "";
    volatile int bytesBeforeBreak = Integer.MAX_VALUE;
    volatile boolean ranges = true;
    volatile byte[] wrongContent;

    private final HttpServer hub = start("hub", this::describe);
    private final HttpServer store = start("store", exchange -> send(exchange, files.get(file(exchange))));

    public LoopbackHub() throws IOException {}

    public String url() {
        return url(hub);
    }

    private static String url(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private HttpServer start(String host, HttpHandler handler) throws IOException {
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            var headers = exchange.getRequestHeaders();
            requests.add(new Request(
                    host,
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().getPath(),
                    headers.getFirst("Range"),
                    headers.getFirst("Authorization")));
            exchange.getResponseHeaders().set("Connection", "close");
            try (exchange) {
                handler.handle(exchange);
            }
        });
        server.start();
        return server;
    }

    private static String file(HttpExchange exchange) {
        return exchange.getRequestURI().getPath().replaceFirst(".*/resolve/[^/]+/", "");
    }

    @SuppressWarnings("deprecation")
    private void describe(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getRawPath();
        var headers = exchange.getResponseHeaders();
        byte[] content = files.get(file(exchange));
        if (path.contains("/acme/renamed/")) {
            headers.set("Location", path.replace("renamed", "tiny"));
            exchange.sendResponseHeaders(307, -1);
        } else if (status != 200 || content == null) {
            headers.set("X-Error-Code", status == 200 ? "EntryNotFound" : error);
            exchange.sendResponseHeaders(status == 200 ? 404 : status, -1);
        } else if (content.length > 10_000) {
            headers.set("X-Repo-Commit", commit);
            headers.set("X-Linked-ETag", "\"" + Hashing.sha256().hashBytes(content) + "\"");
            headers.set("X-Linked-Size", Integer.toString(content.length));
            headers.set("Location", url(store) + path);
            exchange.sendResponseHeaders(302, -1);
        } else {
            var blob = Hashing.sha1().newHasher().putString("blob " + content.length + "\0", US_ASCII);
            headers.set("X-Repo-Commit", commit);
            String hash = "\"" + blob.putBytes(content).hash() + "\"";
            if (exchange.getRequestURI().getQuery() == null) {
                // The hub sends a small file's requests on to its own cache, and tells the size only there.
                headers.set("X-Linked-ETag", hash);
                headers.set("Location", path + "?cached");
                exchange.sendResponseHeaders(307, -1);
            } else {
                headers.set("ETag", "W/" + hash);
                send(exchange, content);
            }
        }
    }

    private void send(HttpExchange exchange, byte[] right) throws IOException {
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.getResponseHeaders().set("Content-Length", Integer.toString(right.length));
            exchange.sendResponseHeaders(200, -1);
            return;
        }
        byte[] content = wrongContent == null ? right : wrongContent;
        String range = exchange.getRequestHeaders().getFirst("Range");
        int from = range == null || !ranges ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
        exchange.sendResponseHeaders(from > 0 ? 206 : 200, content.length - from);
        exchange.getResponseBody().write(content, from, Math.min(content.length - from, bytesBeforeBreak));
        exchange.getResponseBody().flush();
    }

    @Override
    public void close() {
        hub.stop(0);
        store.stop(0);
    }
}
