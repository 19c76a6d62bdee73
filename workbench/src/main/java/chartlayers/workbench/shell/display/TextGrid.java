package chartlayers.workbench.shell.display;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.jline.utils.AttributedString;

/** A grid in columns of text no wider than the screen. Long text is cut first, then columns are left out and named. */
public final class TextGrid {
    private static final String GAP = "  ";
    private static final int NARROWEST_TEXT = 14;

    private TextGrid() {}

    public static String of(View.Grid grid, int screenWidth) {
        int[] widths = widths(grid, screenWidth);
        var lines = new ArrayList<String>();
        lines.add(wrapped(grid.title(), screenWidth));
        lines.add(line(grid, grid.header(), widths));
        lines.add(IntStream.of(widths).mapToObj("─"::repeat).collect(joining(GAP)));
        grid.rows().forEach(row -> lines.add(line(grid, row, widths)));
        List<String> hidden = grid.header().subList(widths.length, grid.header().size());
        lines.add(wrapped(hidden.isEmpty() ? "" : "No room for: " + String.join(", ", hidden), screenWidth));
        lines.add(wrapped(grid.footer(), screenWidth));
        return String.join("\n", lines).replaceAll("^\n|\n+$", "").replace("\n\n", "\n");
    }

    /** Of the columns that fit. Numbers are never cut. */
    private static int[] widths(View.Grid grid, int screenWidth) {
        int[] wanted = IntStream.range(0, grid.header().size())
                .map(column -> Stream.concat(Stream.of(grid.header()), grid.rows().stream())
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        var fitted = new ArrayList<Integer>();
        long used = -GAP.length();
        for (int column = 0; column < wanted.length; column++) {
            int least = grid.numeric().get(column) ? wanted[column] : Math.min(wanted[column], NARROWEST_TEXT);
            if (column > 0 && used + GAP.length() + least > screenWidth) {
                break;
            }
            fitted.add(least);
            used += GAP.length() + least;
        }
        int[] widths = fitted.stream().mapToInt(Integer::intValue).toArray();
        for (; used < screenWidth; used++) {
            var narrowest = IntStream.range(0, widths.length)
                    .boxed()
                    .filter(column -> widths[column] < wanted[column])
                    .min(Comparator.comparingInt(column -> widths[column]));
            if (narrowest.isEmpty()) {
                break;
            }
            widths[narrowest.get()]++;
        }
        return widths;
    }

    private static String line(View.Grid grid, List<String> cells, int[] widths) {
        return IntStream.range(0, widths.length)
                .mapToObj(column -> {
                    String text = cut(cells.get(column), widths[column]);
                    String padding = " ".repeat(widths[column] - width(text));
                    return grid.numeric().get(column) ? padding + text : text + padding;
                })
                .collect(joining(GAP))
                .replaceFirst("(?<=.) +$", "");
    }

    private static String cut(String text, int width) {
        return width(text) <= width ? text : new AttributedString(text).columnSubSequence(0, width - 1) + "…";
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }

    private static String wrapped(String text, int width) {
        return text.lines()
                .map(line -> WordUtils.wrap(line, Math.min(width, 10_000), "\n", true))
                .collect(joining("\n"));
    }
}
