package chartlayers.workbench.shell;

import java.util.List;
import java.util.Locale;

/** A stretch of what the user wrote, by offsets in its input. */
record Place(Statement.Input input, int start, int end) {
    private static final int WIDTH = 100;

    /** By offsets in the statement. */
    static Place in(Statement statement, long start, long end) {
        int from = (int) Math.max(0, Math.min(start, statement.text().length()));
        return new Place(statement.input(), statement.start() + from, statement.start() + (int) Math.max(from, end));
    }

    /** A line of the statement, counting from 1. */
    static Place line(Statement statement, int number) {
        String text = statement.text();
        int start = 0;
        for (int line = 1; line < number && text.indexOf('\n', start) >= 0; line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return in(
                statement, text.length() - text.substring(start).stripLeading().length(), text.length());
    }

    /** The line where it starts, and a line that underlines it. */
    List<String> marked() {
        String source = input.text();
        int lineStart = source.lastIndexOf('\n', start - 1) + 1;
        int lineEnd = source.indexOf('\n', start) < 0 ? source.length() : source.indexOf('\n', start);
        int from = start - lineStart > WIDTH * 3 / 4 ? start - WIDTH / 2 : lineStart;
        int to = Math.min(lineEnd, from + WIDTH);
        String before = label() + (from > lineStart ? "..." : "") + source.substring(from, start);
        String line = before + source.substring(start, to) + (to < lineEnd ? "..." : "");
        return List.of(
                line.replace('\t', ' '),
                " ".repeat(before.length()) + "^".repeat(Math.max(1, Math.min(end, to) - start)));
    }

    private String label() {
        if (input.file().isEmpty() && !input.text().strip().contains("\n")) {
            return "  ";
        }
        long line = 1 + input.text().chars().limit(start).filter(c -> c == '\n').count();
        return String.format(Locale.ROOT, "  %s%d | ", input.file().isEmpty() ? "" : input.file() + ":", line);
    }
}
