package chartlayers.workbench.models.served;

import chartlayers.scenes.InputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** The one spelling of a server's address, such as {@code http://localhost:8000/v1}. */
final class BaseUrl {
    private static final String EXPECTED = "the server's URL must look like http://localhost:8000/v1";

    private BaseUrl() {}

    /** No message quotes what was typed, which may hold a key. */
    static String of(String typed, ApiKey key) {
        URI url;
        try {
            url = new URI(typed.strip());
        } catch (URISyntaxException e) {
            throw new InputException(EXPECTED);
        }
        if (typed.contains("?")
                || typed.contains("#")
                || url.getRawUserInfo() != null
                || !key.hiddenInData(typed).equals(typed)) {
            throw new InputException("the server's URL is stored with the run, so it may hold no key, password or"
                    + " query; put the key in OPENAI_API_KEY, or in the variable that key-env names");
        }
        if (url.getHost() == null
                || url.getPort() > 65_535
                || !String.valueOf(url.getScheme()).matches("(?i)https?")) {
            throw new InputException(EXPECTED);
        }
        String path = url.getRawPath().replaceFirst("(/chat/completions|/images/edits)?/*$", "");
        return origin(url) + path + (path.matches(".*/v\\d.*") ? "" : "/v1");
    }

    /** Scheme, host and port. */
    static String origin(URI url) {
        return (url.getScheme() + "://" + url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort()))
                .toLowerCase(Locale.ROOT);
    }
}
