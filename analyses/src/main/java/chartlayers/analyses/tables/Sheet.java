package chartlayers.analyses.tables;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import chartlayers.analyses.tables.UserTables.Line;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows of a file that hold anything, as one separator parts them. */
record Sheet(char separator, List<Line> lines) {
    /** The first of equals wins, since commas also stand in numbers and prose. */
    static final List<Character> SEPARATORS = List.of('\t', ';', ',');

    /** The header is among this many rows. */
    private static final int TOP = 50;

    static Sheet parse(Path file, String text, char separator) {
        var lines = new ArrayList<Line>();
        try {
            read(text, separator, Integer.MAX_VALUE, lines);
        } catch (IOException | UncheckedIOException e) {
            String place = lines.isEmpty()
                    ? "the first row"
                    : "the row after line " + lines.get(lines.size() - 1).number();
            throw new InputException(
                    file + ": a quotation mark in " + place + " is unmatched; within a quoted cell, write it twice", e);
        }
        return new Sheet(separator, lines);
    }

    /** The first rows, as far as this separator makes sense of them. */
    static List<Line> top(String text, char separator) {
        var lines = new ArrayList<Line>();
        try {
            read(text, separator, TOP, lines);
            return lines;
        } catch (IOException | UncheckedIOException e) {
            return lines;
        }
    }

    /** Parted by the separator that gives the most rows of one width. */
    static Sheet likeliest(Path file, String text) {
        char separator = SEPARATORS.stream()
                .max(Comparator.comparingLong(candidate -> {
                    var width =
                            commonest(top(text, candidate), line -> line.cells().size());
                    return width.getKey() > 1 ? width.getValue() : 0;
                }))
                .orElseThrow();
        return parse(file, text, separator);
    }

    /** The commonest value of a measure, the larger of equals, and how many rows have it. */
    static Map.Entry<Integer, Long> commonest(List<Line> lines, ToIntFunction<Line> measure) {
        return lines.stream().collect(groupingBy(measure::applyAsInt, counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElse(Map.entry(0, 0L));
    }

    /** How many cells a row has, up to its last filled one. */
    static int extent(Line line) {
        int extent = line.cells().size();
        while (extent > 0 && line.cell(extent - 1).isEmpty()) {
            extent--;
        }
        return extent;
    }

    static void checkUnique(Path file, Line header, int place) {
        String key = UserTables.key(header.cell(place));
        if (header.cells().stream().map(UserTables::key).filter(key::equals).count() > 1) {
            throw new InputException(file + ", line " + header.number() + ": two columns are called \""
                    + header.cell(place) + "\"; rename one");
        }
    }

    /** The rows under a header. */
    List<Line> below(Path file, Line header) {
        var rows =
                lines.stream().filter(line -> line.number() > header.number()).toList();
        if (rows.isEmpty()) {
            throw new InputException(file + " has no rows under its header");
        }
        for (Line row : rows) {
            if (extent(row) > extent(header)) {
                throw new InputException(file + ", line " + row.number() + ": \"" + row.cell(extent(row) - 1)
                        + "\" has no column; name one in the header, or put a cell that holds the separator in quotes");
            }
        }
        return rows;
    }

    private static void read(String text, char separator, int limit, List<Line> lines) throws IOException {
        var format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (var parser = CSVParser.parse(text, format)) {
            int number = 1;
            for (CSVRecord record : parser) {
                var line = new Line(number, record.stream().map(String::strip).toList());
                boolean codeFence = extent(line) == 1 && line.cell(0).matches("```\\w*");
                if (extent(line) > 0 && !codeFence) {
                    lines.add(line);
                }
                if (lines.size() == limit) {
                    return;
                }
                number = (int) parser.getCurrentLineNumber() + 1;
            }
        }
    }
}
