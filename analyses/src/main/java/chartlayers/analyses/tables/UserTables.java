package chartlayers.analyses.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tech.tablesaw.api.Table;

/**
 * The one reader of tables as people and spreadsheets save them: UTF-8, parted by commas, semicolons or tabs, with any
 * line ends, empty rows, and a title above the header. What could be read in two ways is refused with its line.
 */
public final class UserTables {
    private static final int MAX_MIB = 128;

    private UserTables() {}

    /** A row's cells, without the space around them, and the line of the file on which it starts. */
    public record Line(int number, List<String> cells) {
        /** Empty past the last cell. */
        public String cell(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }
    }

    /** A table of data, in which columns of numbers are numeric, with a decimal point or comma. */
    public static Table read(Path file) {
        return new DataSheet(file, Sheet.likeliest(file, text(file))).table();
    }

    /**
     * The named columns as text, in the order asked for, whatever their order and letter case in the file.
     *
     * @param columns each is a name, or several parted by {@code |} of which the first that is there is taken
     */
    public static List<Line> columns(Path file, String... columns) {
        return columns(file, text(file), List.of(columns));
    }

    /** The same where the file has been read already, as a pipe can be only once. */
    public static List<Line> columns(Path file, String text, List<String> columns) {
        Header nearest = new Header(',', new Line(0, List.of()), List.of(), columns);
        for (char separator : Sheet.SEPARATORS) {
            for (Line line : Sheet.top(text, separator)) {
                Header header = Header.of(separator, line, columns);
                if (header.missing.isEmpty()) {
                    return header.select(file, text);
                }
                nearest = header.missing.size() < nearest.missing.size() ? header : nearest;
            }
        }
        String found = nearest.places.isEmpty()
                ? ""
                : "; line " + nearest.line.number + " has " + String.join(", ", nearest.line.cells);
        throw new InputException(file + " needs a header with the column" + (nearest.missing.size() > 1 ? "s " : " ")
                + String.join(", ", nearest.missing).replace("|", " or ") + found);
    }

    /** The text of a user's file. */
    public static String text(Path file) {
        return text(file, MAX_MIB);
    }

    /** The same under another limit, in MiB. */
    public static String text(Path file, int mostMebibytes) {
        try {
            if (!Files.exists(file) || Files.isDirectory(file)) {
                throw new InputException(file + (Files.exists(file) ? " is a folder, not a file" : " does not exist"));
            } else if (Files.size(file) > (long) mostMebibytes << 20) {
                throw new InputException(file + " is over the limit of " + mostMebibytes + " MiB");
            }
            String text = Files.readString(file, UTF_8).replaceFirst("\\A\ufeff", "");
            if (text.isBlank()) {
                throw new InputException(file + " is empty");
            }
            return text;
        } catch (CharacterCodingException e) {
            throw new InputException(
                    file + " is not UTF-8 text; save it as that, which a spreadsheet calls \"CSV UTF-8\"", e);
        } catch (IOException e) {
            throw FileErrors.refused("read " + file, e);
        }
    }

    /** A name as it is compared: "Edit ID" is {@code edit_id}. */
    public static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s-]+", "_");
    }

    private record Header(char separator, Line line, List<Integer> places, List<String> missing) {
        static Header of(char separator, Line line, List<String> columns) {
            List<String> keys = line.cells.stream().map(UserTables::key).toList();
            var places = new ArrayList<Integer>();
            var missing = new ArrayList<String>();
            for (String column : columns) {
                List.of(column.split("\\|")).stream()
                        .filter(keys::contains)
                        .findFirst()
                        .ifPresentOrElse(name -> places.add(keys.indexOf(name)), () -> missing.add(column));
            }
            return new Header(separator, line, places, missing);
        }

        List<Line> select(Path file, String text) {
            places.forEach(place -> Sheet.checkUnique(file, line, place));
            return Sheet.parse(file, text, separator).below(file, line).stream()
                    .map(row ->
                            new Line(row.number, places.stream().map(row::cell).toList()))
                    .toList();
        }
    }
}
