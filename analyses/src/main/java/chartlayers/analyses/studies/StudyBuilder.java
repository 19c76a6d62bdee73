package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Difference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of a study. */
public final class StudyBuilder {
    private final String title;
    private final List<StudyRow> rows = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private List<String> headings = List.of();
    private int decimals = 1;
    private @Nullable Sketch sketch;

    StudyBuilder(String title) {
        this.title = title;
    }

    public StudyBuilder add(StudyRow row) {
        rows.add(row);
        return this;
    }

    public StudyBuilder addAll(Collection<StudyRow> more) {
        rows.addAll(more);
        return this;
    }

    /** A sentence to print under the table. */
    public StudyBuilder note(String note) {
        notes.add(note);
        return this;
    }

    /** Prints these columns as a heading over each stretch of rows that share them. */
    public StudyBuilder headedBy(String... columns) {
        headings = List.of(columns);
        return this;
    }

    public StudyBuilder decimals(int count) {
        decimals = count;
        return this;
    }

    StudyBuilder plotted(Sketch how) {
        sketch = how;
        return this;
    }

    /** The study, with the p-values of all its differences corrected together by Holm's method. */
    public Study build() {
        List<Difference> raw = rows.stream()
                .flatMap(row -> row.cells().values().stream())
                .filter(Difference.class::isInstance)
                .map(Difference.class::cast)
                .toList();
        var corrected = Difference.holm(raw).iterator();
        var finished = new ArrayList<StudyRow>();
        for (StudyRow row : rows) {
            StudyRow done = row;
            for (var cell : row.cells().entrySet()) {
                if (cell.getValue() instanceof Difference) {
                    done = done.with(cell.getKey(), corrected.next());
                }
            }
            finished.add(done);
        }
        var footnotes = new ArrayList<>(notes);
        long tests = raw.stream().filter(gap -> gap.estimate().hasData()).count();
        if (tests > 0) {
            footnotes.add("* marks a real difference: p < 0.05"
                    + (tests > 1 ? " after Holm's correction for " + tests + " comparisons." : "."));
        }
        return new Study(title, finished, headings, footnotes, decimals, sketch);
    }
}
