package chartlayers.workbench.shell.display;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.studies.Printout;
import chartlayers.analyses.studies.Printout.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.jline.utils.AttributedString;

/**
 * A grid as text no wider than the screen. Long text is cut, but never a number. Columns that still do not fit go
 * on below, or are only named if that would take more than a screenful.
 */
public final class TextGrid {
    private static final String GAP = "  ";
    private static final int NARROWEST_TEXT = 20;
    private static final int KEY_COLUMNS = 3;
    private static final int MOST_LINES = 60;

    private final View.Grid grid;
    private final int screenWidth;
    private final int[] wanted;
    private final int[] widths;

    private TextGrid(View.Grid grid, int screenWidth) {
        this.grid = grid;
        this.screenWidth = screenWidth;
        wanted = IntStream.range(0, grid.header().size())
                .map(column -> Stream.concat(Stream.of(grid.header()), grid.rows().stream())
                        .filter(row -> row.size() == grid.header().size())
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        widths = new int[wanted.length];
    }

    public static String of(View.Grid grid, int screenWidth) {
        return of(grid, screenWidth, MOST_LINES);
    }

    /** Intervals stand beside their figures where there is room, and otherwise below them. */
    public static String of(View.Figures figures, int screenWidth) {
        Printout study = figures.study().printout();
        View.Grid beside = Grids.of(study, List.of(cell -> (cell.main() + " " + cell.detail()).strip()));
        int width = IntStream.of(new TextGrid(beside, screenWidth).wanted)
                .map(each -> each + GAP.length())
                .sum();
        View.Grid below = Grids.of(study, List.of(Cell::main, Cell::interval, Cell::count));
        // A table that is split either way is not made taller as well.
        int split = Math.max(2, new TextGrid(beside, screenWidth).blocks());
        boolean roomy = width - GAP.length() <= screenWidth || new TextGrid(below, screenWidth).blocks() >= split;
        return of(roomy ? beside : below, screenWidth, Integer.MAX_VALUE);
    }

    private static String of(View.Grid grid, int screenWidth, int mostLines) {
        return String.join("\n", new TextGrid(grid, screenWidth).lines(mostLines));
    }

    private List<String> lines(int mostLines) {
        var lines = new ArrayList<>(wrapped(grid.title()));
        int next = 0;
        while (next < wanted.length && (next == 0 || lines.size() + grid.rows().size() < mostLines)) {
            List<Integer> block = blockFrom(next);
            if (next > 0) {
                lines.add("");
            }
            lines.add(line(grid.header(), block));
            lines.add(block.stream().map(column -> "─".repeat(widths[column])).collect(joining(GAP)));
            grid.rows().forEach(row -> lines.add(line(row, block)));
            next = block.get(block.size() - 1) + 1;
        }
        if (next < wanted.length) {
            lines.addAll(
                    wrapped("No room for: " + String.join(", ", grid.header().subList(next, wanted.length))));
        }
        lines.addAll(wrapped(grid.footer()));
        return lines;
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
        for (int key = 0; key < first && !grid.numeric().get(key) && key < KEY_COLUMNS; key++) {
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
        return grid.numeric().get(column) ? wanted[column] : Math.min(wanted[column], NARROWEST_TEXT);
    }

    private String line(List<String> cells, List<Integer> block) {
        if (cells.size() < wanted.length) {
            return cut("== " + cells.get(0), screenWidth);
        }
        return block.stream()
                .map(column -> {
                    String text = cut(cells.get(column), widths[column]);
                    String padding = " ".repeat(widths[column] - width(text));
                    return grid.numeric().get(column) ? padding + text : text + padding;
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
