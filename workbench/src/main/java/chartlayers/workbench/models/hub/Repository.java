package chartlayers.workbench.models.hub;

import chartlayers.scenes.InputException;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.nio.file.Path;
import java.util.Optional;

/** A model or data set on the hub. */
record Repository(String name, URI url, Web web) {
    static final String COMMIT = "[0-9a-f]{40}";

    /** What the hub says of a file. Its {@code hash} names its blob in the cache. */
    record Entry(String commit, String hash, long size) {}

    /** Empty if the repository has no such file. */
    Optional<Entry> entry(String revision, String file) {
        try {
            var reply = web.head(address(revision, file));
            int status = reply.statusCode();
            String error = reply.headers().firstValue("X-Error-Code").orElse("");
            if (status == 404 && (error.isEmpty() || error.equals("EntryNotFound"))) {
                return Optional.empty();
            }
            if (status == 401 || status == 403 || status == 404) {
                throw refusal(error, status, revision);
            }
            if (status >= 400) {
                throw new IOException("it answered " + status);
            }
            return Optional.of(entry(reply.headers(), status));
        } catch (IOException e) {
            throw Web.unreachable(url, e);
        }
    }

    void download(String file, Entry entry, Path target) throws IOException {
        new Download(web, address(entry.commit(), file), entry.hash(), entry.size()).to(target, file);
    }

    private static Entry entry(HttpHeaders headers, int status) throws IOException {
        String commit = headers.firstValue("X-Repo-Commit").orElse("");
        String hash = headers.firstValue("X-Linked-ETag")
                .or(() -> headers.firstValue("ETag"))
                .orElse("")
                .replaceAll("^W/|\"", "");
        String size = headers.firstValue("X-Linked-Size")
                .or(() -> headers.firstValue("Content-Length").filter(length -> status == 200))
                .orElse("");
        // The first two become names of files.
        if (!commit.matches(COMMIT) || !hash.matches("[0-9a-f]{40}|[0-9a-f]{64}") || !size.matches("\\d{1,18}")) {
            throw new IOException("its reply is not that of a hub");
        }
        return new Entry(commit, hash, Long.parseLong(size));
    }

    private InputException refusal(String error, int status, String revision) {
        return new InputException(
                switch (error) {
                    case "GatedRepo" -> name + " is gated: accept its terms at " + url + " and set HF_TOKEN";
                    case "RevisionNotFound" -> name + " has no revision \"" + revision + "\"";
                    default ->
                        url.getAuthority() + " answered " + status + " for " + name
                                + ": check the name, and HF_TOKEN if it is private";
                });
    }

    private URI address(String revision, String file) {
        var escaper = UrlEscapers.urlPathSegmentEscaper();
        return url.resolve("resolve/" + escaper.escape(revision) + "/"
                + escaper.escape(file).replace("%2F", "/"));
    }
}
