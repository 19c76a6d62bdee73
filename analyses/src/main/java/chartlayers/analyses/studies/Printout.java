package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.tables.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A study as people read it, ready to be set as text, Markdown, LaTeX or HTML. Nothing in it is escaped yet. */
public record Printout(String title, List<Header> headers, List<Line> lines, List<String> notes) {
    /** The column that counts a row's items. In a study without it, each figure states its own count. */
    static final String N = "n";

    static final String NO_DATA = "no data";
    static final String EMPTY = "Nothing to show.";

    /** A column's name, and whether it holds numbers. */
    public record Header(String name, boolean numeric) {}

    /** A row, under a heading of its own unless that is empty. */
    public record Line(String heading, List<Cell> cells) {}

    /** A figure or some words, and the small print that goes with a figure. */
    public record Cell(String main, String interval, String count) {
        public static Cell plain(String text) {
            return new Cell(Words.oneLine(text), "", "");
        }

        public String detail() {
            return (interval + " " + count).strip();
        }
    }

    /** As lines no wider than a screen. */
    public String text(int width) {
        return text(width, Integer.MAX_VALUE);
    }

    /** The same, where columns that would go on below so many lines are only named. */
    public String text(int width, int mostLines) {
        return TextGrid.fitted(this, width, mostLines);
    }

    static Printout of(
            String title,
            List<String> columns,
            List<String> headings,
            List<StudyRow> rows,
            List<String> notes,
            int decimals) {
        List<Header> headers = columns.stream()
                .filter(column -> !headings.contains(column))
                .map(column -> new Header(
                        Words.oneLine(column),
                        rows.stream().allMatch(row -> row.text(column).isEmpty())))
                .toList();
        List<String> shown = columns.stream().filter(c -> !headings.contains(c)).toList();
        var lines = new ArrayList<Line>();
        StudyRow above = null;
        for (StudyRow row : rows) {
            boolean sameStretch = above != null && heading(headings, above).equals(heading(headings, row));
            boolean repeats = sameStretch;
            var cells = new ArrayList<Cell>();
            for (String column : shown) {
                repeats &= above != null
                        && !row.text(column).isEmpty()
                        && row.text(column).equals(above.text(column));
                cells.add(repeats ? Cell.plain("") : cell(row.cells().get(column), decimals, !columns.contains(N)));
            }
            lines.add(new Line(sameStretch ? "" : heading(headings, row), cells));
            above = row;
        }
        return new Printout(
                Words.oneLine(title),
                headers,
                lines,
                notes.stream().map(Words::oneLine).toList());
    }

    private static String heading(List<String> headings, StudyRow row) {
        return Words.oneLine(
                headings.stream().map(row::text).filter(text -> !text.isEmpty()).collect(Collectors.joining(": ")));
    }

    private static Cell cell(@Nullable Object value, int decimals, boolean counted) {
        if (value instanceof Estimate estimate) {
            return figure(estimate, "", "", decimals, counted);
        }
        if (value instanceof Difference gap) {
            return figure(gap.estimate(), "+", gap.real() ? "*" : "", decimals, counted);
        }
        if (value instanceof Double number) {
            return Cell.plain(number.isNaN() ? "" : number(number, "", decimals));
        }
        return Cell.plain(value == null ? "" : value.toString());
    }

    private static Cell figure(Estimate estimate, String sign, String star, int decimals, boolean counted) {
        if (!estimate.hasData()) {
            return Cell.plain(NO_DATA);
        }
        return new Cell(
                number(estimate.value(), sign, decimals) + star,
                "[" + number(estimate.low(), "", decimals) + ", " + number(estimate.high(), "", decimals) + "]",
                counted ? "n=" + estimate.n() : "");
    }

    private static String number(double value, String sign, int decimals) {
        double shown = Math.abs(value) < 0.5 / Math.pow(10, decimals) ? 0 : value;
        return String.format(Locale.ROOT, "%" + (shown == 0 ? "" : sign) + "." + decimals + "f", shown);
    }
}
