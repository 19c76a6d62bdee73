package chartlayers.analyses.studies;

import chartlayers.scenes.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** The tables of the paper whose method we follow. */
final class Published {
    private static final Set<String> WORDS = Set.of("model", "editor", "condition");

    private Published() {}

    static Study answers() {
        return read("Published accuracy, measured on other charts (%)", "understanding.csv")
                .headedBy("condition")
                .note("It asks 316 attribution, 315 binding and 96 visibility questions, all of the named style.")
                .build();
    }

    static Study edits() {
        return read("Published editing scores, measured on other charts (%)", "editing.csv")
                .note("It scores 3,447 local, 444 binding and 723 visibility edits.")
                .build();
    }

    private static StudyBuilder read(String title, String file) {
        var study = Study.titled(title)
                .decimals(2)
                .note("From LayerWiseBench (Charts Are Beyond Pixels, arXiv 2609.08657), which gives no intervals. Its"
                        + " charts are not these, so the scores do not compare item for item.");
        var format = CSVFormat.DEFAULT.builder().setHeader().get();
        try (var table = format.parse(new StringReader(Resources.text("analyses/paper/" + file)))) {
            var columns = table.getHeaderNames();
            for (CSVRecord line : table) {
                StudyRow row = StudyRow.of(columns.get(0), line.get(0));
                for (String column : columns.subList(1, columns.size())) {
                    row = WORDS.contains(column)
                            ? row.with(column, line.get(column))
                            : row.with(column.replace('_', ' '), Double.parseDouble(line.get(column)));
                }
                study.add(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return study;
    }
}
