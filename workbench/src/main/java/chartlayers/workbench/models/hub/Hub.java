package chartlayers.workbench.models.hub;

import chartlayers.analyses.HomeFolder;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Hugging Face hub, set up by the same variables as Python's client and sharing its cache. */
public final class Hub {
    private static final String WORD = "\\w[\\w.-]*";
    private static final Pattern NAME =
            Pattern.compile("(" + WORD + "/" + WORD + ")(?:@(" + WORD + "(?:/" + WORD + ")*))?");

    private final Map<String, String> variables;

    private Hub(Map<String, String> variables) {
        this.variables = Map.copyOf(variables);
    }

    public static Hub fromEnvironment() {
        return of(System.getenv());
    }

    /** The hub that these values of {@code HF_HOME}, {@code HF_ENDPOINT} and the rest describe. */
    public static Hub of(Map<String, String> variables) {
        return new Hub(variables);
    }

    /** Whether the text has the form {@code OWNER/NAME} or {@code OWNER/NAME@REVISION}. */
    public static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    /** A model as it stands now, or as it was last fetched if the hub is out of reach. It must have {@code file}. */
    public Snapshot model(String name, String file) {
        return snapshot("models", "", name, file);
    }

    /** One file of a data set, fetched unless it is in the cache. One over {@code mostBytes} is not fetched. */
    public Path dataSetFile(String name, String file, long mostBytes) {
        Snapshot snapshot = snapshot("datasets", "datasets/", name, file);
        return snapshot.find(file, mostBytes).orElseThrow(() -> snapshot.lacks(file));
    }

    private Snapshot snapshot(String kind, String urlPrefix, String name, String file) {
        var parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new InputException("\"" + name + "\" is not a name on the hub, which has the form OWNER/NAME");
        }
        String id = parts.group(1);
        URI endpoint = endpoint();
        var web =
                new Web(endpoint, token(), seconds("HF_HUB_ETAG_TIMEOUT", 10), seconds("HF_HUB_DOWNLOAD_TIMEOUT", 30));
        return Snapshot.of(
                new Repository(id, URI.create(endpoint + "/" + urlPrefix + id + "/"), web),
                new RepositoryCache(cache().resolve(kind + "--" + id.replace("/", "--"))),
                Optional.ofNullable(parts.group(2)).orElse("main"),
                file,
                isOn(variable("HF_HUB_OFFLINE").or(() -> variable("TRANSFORMERS_OFFLINE"))));
    }

    private URI endpoint() {
        String url = variable("HF_ENDPOINT").orElse("https://huggingface.co").replaceAll("/+$", "");
        if (!url.matches("https?://[\\w.:\\[\\]-]+(/[\\w./~%-]*)?")) {
            throw new InputException("HF_ENDPOINT must be an address such as https://huggingface.co");
        }
        return URI.create(url);
    }

    private Path home() {
        return path("HF_HOME")
                .orElseGet(() -> path("XDG_CACHE_HOME")
                        .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
                        .resolve("huggingface"));
    }

    private Path cache() {
        return path("HF_HUB_CACHE").orElseGet(() -> home().resolve("hub"));
    }

    private String token() {
        if (isOn(variable("HF_HUB_DISABLE_IMPLICIT_TOKEN"))) {
            return "";
        }
        Path file = path("HF_TOKEN_PATH").orElseGet(() -> home().resolve("token"));
        try {
            String token = variable("HF_TOKEN")
                    .orElse(Files.isReadable(file) ? Files.readString(file).strip() : "");
            // The HTTP client would refuse it too, but would print it.
            if (!token.matches("\\p{Graph}*")) {
                throw new InputException("the token in HF_TOKEN or " + file + " has a character that no token has");
            }
            return token;
        } catch (IOException e) {
            throw FileErrors.cannot("read " + file, e);
        }
    }

    private Duration seconds(String name, long usual) {
        String value = variable(name).orElse(Long.toString(usual));
        if (!value.matches("[1-9]\\d{0,11}")) {
            throw new InputException(name + " must be a whole number of seconds, not \"" + value + "\"");
        }
        return Duration.ofSeconds(Math.min(Long.parseLong(value), 86_400));
    }

    private Optional<Path> path(String name) {
        return variable(name).map(HomeFolder::expand).map(Path::of);
    }

    private static boolean isOn(Optional<String> value) {
        return value.orElse("").matches("(?i)1|true|yes|on");
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(variables.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
