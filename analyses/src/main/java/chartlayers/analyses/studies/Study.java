package chartlayers.analyses.studies;

import chartlayers.analyses.Templates;
import chartlayers.analyses.plots.Plot;
import chartlayers.analyses.tables.CsvText;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** The result of a study: a table of figures with their n and 95% intervals, and a plot where one helps. */
public final class Study {
    private final String title;
    private final List<StudyRow> rows;
    private final List<String> headings;
    private final List<String> notes;
    private final int decimals;
    private final @Nullable Sketch sketch;

    Study(
            String title,
            List<StudyRow> rows,
            List<String> headings,
            List<String> notes,
            int decimals,
            @Nullable Sketch sketch) {
        this.title = title;
        this.rows = List.copyOf(rows);
        this.headings = headings;
        this.notes = List.copyOf(notes);
        this.decimals = decimals;
        this.sketch = sketch;
    }

    /** Starts a study of your own. */
    public static StudyBuilder titled(String title) {
        return new StudyBuilder(title);
    }

    public String title() {
        return title;
    }

    /** What a reader of the table must know. */
    public List<String> notes() {
        return notes;
    }

    public List<StudyRow> rows() {
        return rows;
    }

    /** The one row that has all these words among its cells, such as {@code row("named", "visibility")}. */
    public StudyRow row(String... words) {
        List<StudyRow> found = only(words).rows;
        if (found.size() != 1) {
            throw new InputException(
                    found.size() + " rows of \"" + title + "\" have " + String.join(" and ", words) + ", not one");
        }
        return found.get(0);
    }

    /** The rows that have all these words among their cells. P-values stay corrected for the whole study. */
    public Study only(String... words) {
        return where(row -> row.cells().values().containsAll(List.of(words)));
    }

    /** The rows that pass a test. P-values stay corrected for the whole study. */
    public Study where(Predicate<StudyRow> test) {
        return new Study(title, rows.stream().filter(test).toList(), headings, notes, decimals, sketch);
    }

    /** The figures at full precision. A figure {@code x} is followed on the right by {@code x_low}, {@code x_high}. */
    public Table table() {
        return Frames.of(title, columns(), rows, decimals);
    }

    /** Its figures with their intervals. A study that is a mere list has none. */
    public Plot plot() {
        if (sketch == null || rows.isEmpty()) {
            throw new InputException("\"" + title + "\" has " + (rows.isEmpty() ? "no rows to plot" : "no plot"));
        }
        return sketch.draw(title, rows);
    }

    /** The table as CSV, in which no name or reply can act as a spreadsheet's formula. */
    public String csv() {
        return CsvText.of(table());
    }

    public String markdown() {
        return Markdown.of(printout());
    }

    /** A {@code table} environment for each page, which needs the {@code booktabs} and {@code graphicx} packages. */
    public String latex() {
        return Latex.of(
                printout(),
                (from, to) -> Printout.of(title, columns(), headings, rows.subList(from, to), notes, decimals));
    }

    /** A fragment of HTML. */
    public String html() {
        return Templates.render("study.jte", printout());
    }

    /** Writes the table as {@code .csv}, {@code .md} or {@code .tex}, or the plot as {@code .png} or {@code .svg}. */
    public Path save(String file) {
        try {
            return switch (file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                case "csv" -> Files.writeString(Path.of(file), csv());
                case "md" -> Files.writeString(Path.of(file), markdown());
                case "tex" -> Files.writeString(Path.of(file), latex());
                case "png", "svg" -> plot().save(file);
                default ->
                    throw new InputException("a study is saved as .csv, .md, .tex, .png or .svg, not as " + file);
            };
        } catch (IOException e) {
            throw FileErrors.refused("write " + file, e);
        }
    }

    @Override
    public String toString() {
        return TextGrid.whole(printout());
    }

    /** Its cells as people read them, for a display to lay out. */
    public Printout printout() {
        return Printout.of(title, columns(), headings, rows, notes, decimals);
    }

    /** A column that only later rows have goes after the one that precedes it there. */
    private List<String> columns() {
        var columns = new ArrayList<String>();
        for (StudyRow row : rows) {
            int next = 0;
            for (String column : row.cells().keySet()) {
                if (!columns.contains(column)) {
                    columns.add(next, column);
                }
                next = columns.indexOf(column) + 1;
            }
        }
        return columns;
    }
}
