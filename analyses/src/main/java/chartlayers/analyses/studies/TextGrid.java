package chartlayers.analyses.studies;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.studies.Printout.Cell;
import chartlayers.analyses.studies.Printout.Header;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.jline.utils.AttributedString;

/**
 * A printout as text no wider than the screen. Long text is cut, but never a number. Columns that still do not fit go
 * on below, or are only named if that would take too many lines.
 */
final class TextGrid {
    private static final String GAP = "  ";
    private static final int NARROWEST_TEXT = 20;
    private static final int KEY_COLUMNS = 3;
    private static final int USUAL_WIDTH = 118;
    private static final List<Function<Cell, String>> BESIDE =
            List.of(cell -> cell.detail().isEmpty() ? cell.main() : cell.main() + " " + cell.detail());
    private static final List<Function<Cell, String>> BELOW = List.of(Cell::main, Cell::interval, Cell::count);

    private final Printout printout;
    private final List<String> header;
    /** A row of fewer cells than the header is a heading. */
    private final List<List<String>> rows = new ArrayList<>();

    private final int screenWidth;
    private final int[] wanted;
    private final int[] widths;

    /** Each line of the printout takes a row for each tier, which picks a part of every cell. */
    private TextGrid(Printout printout, List<Function<Cell, String>> tiers, int screenWidth) {
        this.printout = printout;
        this.screenWidth = screenWidth;
        header = printout.headers().stream().map(Header::name).toList();
        for (Printout.Line line : printout.lines()) {
            if (!line.heading().isEmpty()) {
                rows.add(List.of(line.heading()));
            }
            for (int tier = 0; tier < tiers.size(); tier++) {
                List<String> row = line.cells().stream().map(tiers.get(tier)).toList();
                if (tier == 0 || !row.stream().allMatch(String::isEmpty)) {
                    rows.add(row);
                }
            }
        }
        wanted = IntStream.range(0, header.size())
                .map(column -> Stream.concat(Stream.of(header), rows.stream())
                        .filter(row -> row.size() == header.size())
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        widths = new int[wanted.length];
    }

    /** Intervals stand beside their figures where there is room, and otherwise below them. */
    static String fitted(Printout printout, int screenWidth, int mostLines) {
        var beside = new TextGrid(printout, BESIDE, screenWidth);
        if (beside.fits(screenWidth)) {
            return beside.text(mostLines);
        }
        var below = new TextGrid(printout, BELOW, screenWidth);
        // A table that is split either way is not made taller as well.
        return (below.blocks() >= Math.max(2, beside.blocks()) ? beside : below).text(mostLines);
    }

    /** For a file or a pipe, where nothing is cut or split. */
    static String whole(Printout printout) {
        var beside = new TextGrid(printout, BESIDE, Integer.MAX_VALUE);
        return (beside.fits(USUAL_WIDTH) ? beside : new TextGrid(printout, BELOW, Integer.MAX_VALUE))
                .text(Integer.MAX_VALUE);
    }

    private boolean fits(int room) {
        return IntStream.of(wanted).map(each -> each + GAP.length()).sum() - GAP.length() <= room;
    }

    private String text(int mostLines) {
        var lines = new ArrayList<>(wrapped(printout.title()));
        if (header.isEmpty()) {
            lines.add(Printout.EMPTY);
        }
        int next = 0;
        while (next < wanted.length && (next == 0 || lines.size() + rows.size() < mostLines)) {
            List<Integer> block = blockFrom(next);
            if (next > 0) {
                lines.add("");
            }
            lines.add(line(header, block));
            lines.add(block.stream().map(column -> "─".repeat(widths[column])).collect(joining(GAP)));
            rows.forEach(row -> lines.add(line(row, block)));
            next = block.get(block.size() - 1) + 1;
        }
        if (next < wanted.length) {
            lines.addAll(wrapped("No room for: " + String.join(", ", header.subList(next, wanted.length))));
        }
        printout.notes().forEach(note -> lines.addAll(wrapped(note)));
        return String.join("\n", lines);
    }

    private boolean numeric(int column) {
        return printout.headers().get(column).numeric();
    }

    private int blocks() {
        int count = 0;
        for (int next = 0; next < wanted.length; next = Collections.max(blockFrom(next)) + 1) {
            count++;
        }
        return count;
    }

    /** The columns that fit from one on, with their widths set. The words that name a row come again where they fit. */
    private List<Integer> blockFrom(int first) {
        var block = new ArrayList<>(List.of(first));
        for (int key = 0; key < first && !numeric(key) && key < KEY_COLUMNS; key++) {
            block.add(key, key);
            if (least(block) - least(first) > screenWidth * 2L / 3 || least(block) > screenWidth) {
                block.remove(key);
                break;
            }
        }
        for (int column = first + 1;
                column < wanted.length && least(block) + GAP.length() + least(column) <= screenWidth;
                column++) {
            block.add(column);
        }
        block.forEach(column -> widths[column] = least(column));
        for (int used = least(block); used < screenWidth; used++) {
            Optional<Integer> narrowest = block.stream()
                    .filter(column -> widths[column] < wanted[column])
                    .min(Comparator.comparingInt(column -> widths[column]));
            if (narrowest.isEmpty()) {
                break;
            }
            widths[narrowest.get()]++;
        }
        return block;
    }

    private int least(List<Integer> block) {
        return block.stream().mapToInt(column -> least(column) + GAP.length()).sum() - GAP.length();
    }

    private int least(int column) {
        return numeric(column) ? wanted[column] : Math.min(wanted[column], NARROWEST_TEXT);
    }

    private String line(List<String> cells, List<Integer> block) {
        if (cells.size() < wanted.length) {
            return cut("== " + cells.get(0), screenWidth);
        }
        return block.stream()
                .map(column -> {
                    String text = cut(cells.get(column), widths[column]);
                    String padding = " ".repeat(widths[column] - width(text));
                    return numeric(column) ? padding + text : text + padding;
                })
                .collect(joining(GAP))
                .stripTrailing();
    }

    private List<String> wrapped(String text) {
        return text.lines()
                .flatMap(line -> WordUtils.wrap(line, Math.min(screenWidth, line.length()), "\n", true)
                        .lines())
                .toList();
    }

    private static String cut(String text, int width) {
        return width(text) <= width ? text : new AttributedString(text).columnSubSequence(0, width - 1) + "…";
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
