package chartlayers.analyses.tables;

import static chartlayers.analyses.tables.Notation.COMMA;
import static chartlayers.analyses.tables.Notation.POINT;

import chartlayers.analyses.tables.UserTables.Line;
import chartlayers.scenes.InputException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A sheet whose column names are not known beforehand: finds its header, and which columns hold numbers. */
final class DataSheet {
    private static final Pattern MISSING = Pattern.compile("(?i)|#?n/?a|nan|null|[-–—]");
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):?");
    private static final Pattern CODE = Pattern.compile("0\\d+");

    private final Path file;
    private final char separator;
    private final Line header;
    private final List<Line> rows;

    DataSheet(Path file, Sheet sheet) {
        this.file = file;
        this.separator = sheet.separator();
        this.header = header(file, sheet.lines());
        this.rows = sheet.below(file, header).stream()
                .filter(row -> !row.cells().stream().allMatch(MISSING.asMatchPredicate()))
                .toList();
    }

    Table table() {
        if (header.cells().stream().allMatch(Notation::isNumber)) {
            throw problem(header, 0, "and the rest of its row are numbers; add a header that names the columns");
        }
        Line last = rows.isEmpty() ? header : rows.get(rows.size() - 1);
        if (rows.size() > 1 && TOTAL.matcher(last.cell(0)).matches()) {
            throw problem(last, 0, "looks like a row of totals; delete the row, or rename it if it is data");
        }
        int[] columns = IntStream.range(0, Sheet.extent(header))
                .filter(column -> !header.cell(column).isEmpty() || used(rows, column))
                .toArray();
        List<Integer> numeric = Arrays.stream(columns)
                .filter(column -> isNumeric(column, column == columns[0]))
                .boxed()
                .toList();
        Notation notation = notation(numeric);
        var table = Table.create(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", ""));
        for (int column : columns) {
            table.addColumns(numeric.contains(column) ? numbers(column, notation) : words(column));
        }
        return table;
    }

    /** The first row as wide as most are, unless it only names groups of the columns that the next row names. */
    private static Line header(Path file, List<Line> lines) {
        int width = Sheet.commonest(lines, Sheet::extent).getKey();
        List<Line> wide = lines.stream()
                .filter(line -> Sheet.extent(line) >= width)
                .limit(2)
                .toList();
        if (wide.isEmpty()) {
            throw new InputException(file + " is empty");
        }
        Line first = wide.get(0);
        Line above = lines.get(Math.max(0, lines.indexOf(first) - 1));
        if (above.number() == first.number() - 1
                && Sheet.extent(above) > 1
                && first.cells().stream().anyMatch(Notation::isNumber)) {
            return above; // A header that is too short, which is refused, and not a title over a header of numbers.
        }
        Line next = wide.get(wide.size() - 1);
        boolean gaps = IntStream.range(1, width)
                .anyMatch(column ->
                        first.cell(column).isEmpty() && !next.cell(column).isEmpty());
        return gaps && next.cells().stream().noneMatch(Notation::isNumber) ? next : first;
    }

    private static boolean used(List<Line> lines, int column) {
        return lines.stream().anyMatch(line -> !line.cell(column).isEmpty());
    }

    /** Labels may mix numbers with words, as "1, 2, 3+" does; in any other column, that is a slip. */
    private boolean isNumeric(int column, boolean labels) {
        var filled = rows.stream()
                .filter(row -> !MISSING.matcher(row.cell(column)).matches())
                .toList();
        var words = filled.stream()
                .filter(row -> !Notation.isNumber(row.cell(column)))
                .toList();
        if (!words.isEmpty() && !labels && 2 * words.size() <= filled.size()) {
            throw problem(words.get(0), column, "stands among numbers; make it a number, empty it, or delete its row");
        }
        return words.isEmpty()
                && !filled.isEmpty()
                && filled.stream()
                        .noneMatch(row -> CODE.matcher(row.cell(column)).matches());
    }

    /** The one that all the file's numbers fit. Where both do, "1.234" is taken at its word unless semicolons hint otherwise. */
    private Notation notation(List<Integer> numeric) {
        Set<Notation> fitting = EnumSet.allOf(Notation.class);
        InputException ambiguity = null;
        for (Line row : rows) {
            for (int column : numeric) {
                String cell = row.cell(column);
                var asPoint = POINT.read(cell);
                var asComma = COMMA.read(cell);
                if (asPoint.isPresent() != asComma.isPresent()) {
                    fitting.remove(asPoint.isPresent() ? COMMA : POINT);
                } else if (ambiguity == null && !asPoint.equals(asComma) && (cell.contains(",") || separator == ';')) {
                    ambiguity = problem(
                            row,
                            column,
                            "may have a decimal mark or a thousands mark; write " + cell.replaceAll("[.,]", "") + " or "
                                    + cell + "0");
                }
                if (fitting.isEmpty()) {
                    throw problem(row, column, "has another decimal mark than the numbers before it; use one");
                }
            }
        }
        if (fitting.size() > 1 && ambiguity != null) {
            throw ambiguity;
        }
        return fitting.contains(POINT) ? POINT : COMMA;
    }

    /** Whole numbers stay whole, so that a year is 2024 and not 2024.0. */
    private Column<?> numbers(int column, Notation notation) {
        double[] values = rows.stream()
                .mapToDouble(row -> notation.read(row.cell(column)).orElse(Double.NaN))
                .toArray();
        var numbers = DoubleColumn.create(name(column), values);
        boolean whole = Arrays.stream(values)
                .allMatch(value -> Double.isNaN(value) || (value == Math.rint(value) && Math.abs(value) < 1e9));
        return whole ? numbers.asIntColumn() : numbers;
    }

    private Column<?> words(int column) {
        return StringColumn.create(
                name(column),
                rows.stream().map(row -> composed(row.cell(column))).toList());
    }

    private String name(int column) {
        if (header.cell(column).isEmpty()) {
            return "column " + (column + 1);
        }
        Sheet.checkUnique(file, header, column);
        return composed(header.cell(column));
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private InputException problem(Line line, int column, String what) {
        return new InputException(file + ", line " + line.number() + ": \"" + line.cell(column) + "\" " + what);
    }
}
