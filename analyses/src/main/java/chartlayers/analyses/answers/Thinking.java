package chartlayers.analyses.answers;

/** What some models write before their reply, between {@code <think>} and {@code </think>}. */
public final class Thinking {
    private static final String END = "</think>";

    private Thinking() {}

    /** The reply alone. Only the closing tag is looked for, since a chat template may have opened it. */
    public static String after(String reply) {
        int end = reply.lastIndexOf(END);
        return end < 0 ? reply : reply.substring(end + END.length());
    }
}
