package chartlayers.analyses.store;

/** What a run holds for one item. */
public interface Result extends Keyed {
    String OK = "ok";

    /** {@code ok}, or {@code failed: } and why the request got no reply. */
    String status();

    /** Whether the request got a reply, however poor. Only those that did not are tried again. */
    default boolean replied() {
        return status().equals(OK);
    }

    static String failed(String cause) {
        return "failed: " + cause;
    }
}
