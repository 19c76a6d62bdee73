package chartlayers.analyses.store;

import org.jspecify.annotations.Nullable;

/** A row of the {@code results.arrow} of a rewording or an audit: a model's raw reply, which is judged when read. */
public record TextRow(String id, String status, @Nullable String response, boolean cutOff) implements Result {
    /** The reply, if it came and was not cut off; otherwise empty. */
    public String whole() {
        return response == null || cutOff ? "" : response;
    }
}
