package chartlayers.analyses.store;

import java.util.List;
import java.util.Optional;

/** What a run holds for one item. */
public interface Result extends Keyed {
    String OK = "ok";

    /** {@code ok}, or {@code failed: } and why the request got no reply. */
    String status();

    /** Whether the request got a reply, however poor. Only those that did not are tried again. */
    default boolean replied() {
        return status().equals(OK);
    }

    /** If any of these got no reply, how many, and how to go on. */
    static Optional<String> shortfall(List<? extends Result> results) {
        var failed = results.stream().filter(result -> !result.replied()).toList();
        return failed.stream()
                .findFirst()
                .map(first -> failed.size() + " of " + results.size()
                        + " requests got no reply; the same command tries them again. The first " + first.status());
    }

    static String failed(String cause) {
        return "failed: " + cause;
    }
}
