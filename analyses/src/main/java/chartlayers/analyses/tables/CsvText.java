package chartlayers.analyses.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import tech.tablesaw.api.Table;

/** Writes CSV in which text stays text: what a spreadsheet would run as a formula gets an apostrophe in front. */
public final class CsvText {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    private static final Pattern FORMULA = Pattern.compile("\\s*+[=+@-]|[\\t\\r]");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d++(\\.\\d++)?([eE][+-]?\\d++)?");

    private CsvText() {}

    /** A missing value is an empty cell. */
    public static String of(Table table) {
        return of(
                table.columnNames(),
                IntStream.range(0, table.rowCount())
                        .mapToObj(row -> table.columns().stream()
                                .map(column -> column.isMissing(row) ? "" : String.valueOf(column.get(row)))
                                .toList())
                        .toList());
    }

    public static String of(List<String> header, List<List<String>> rows) {
        var text = new StringBuilder();
        try (var printer = new CSVPrinter(text, FORMAT)) {
            printer.printRecord(header.stream().map(CsvText::inert));
            for (List<String> row : rows) {
                printer.printRecord(row.stream().map(CsvText::inert));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String inert(String cell) {
        return FORMULA.matcher(cell).lookingAt() && !NUMBER.matcher(cell).matches() ? "'" + cell : cell;
    }
}
