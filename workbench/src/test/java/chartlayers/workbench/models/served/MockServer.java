package chartlayers.workbench.models.served;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A server on loopback that answers as a test tells it to, and keeps what it was sent. */
public final class MockServer implements AutoCloseable {
    public record Request(String path, Headers headers, String bytes) {
        public JsonNode json() {
            try {
                return Json.MAPPER.readTree(bytes.getBytes(ISO_8859_1));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @FunctionalInterface
    public interface Answer {
        void send(HttpExchange exchange) throws IOException, InterruptedException;
    }

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    public MockServer(Function<Request, Answer> answers) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                var request = new Request(
                        exchange.getRequestURI().getPath(),
                        exchange.getRequestHeaders(),
                        new String(exchange.getRequestBody().readAllBytes(), ISO_8859_1));
                requests.add(request);
                answers.apply(request).send(exchange);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        server.start();
    }

    /** Gives the answers in turn, and the last one from then on. */
    public static MockServer answering(Answer... answers) throws IOException {
        var turn = new AtomicInteger();
        return new MockServer(request -> answers[Math.min(turn.getAndIncrement(), answers.length - 1)]);
    }

    public static Answer bytes(int status, byte[] body, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        };
    }

    public static Answer status(int status, String body, String... headers) {
        return bytes(status, body.getBytes(UTF_8), headers);
    }

    public static Answer says(String text) {
        return status(200, Json.line(Map.of("choices", List.of(Map.of("message", Map.of("content", text))))));
    }

    public static Answer error(int status, String message) {
        return status(status, Json.line(Map.of("error", Map.of("message", message))), "Retry-After", "0");
    }

    public String url() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    public void stop() {
        server.stop(0);
        threads.shutdownNow();
    }

    @Override
    public void close() {
        stop();
    }
}
