package chartlayers.workbench.shell.display;

import chartlayers.analyses.studies.Printout;
import chartlayers.analyses.studies.Study;
import chartlayers.scenes.raster.Raster;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a value looks like, apart from where it is shown. */
public sealed interface View {
    /** What would steer a terminal, or reorder a line. */
    Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    /** Text, with its control characters spelt out. */
    record Text(String text) implements View {
        public Text {
            text = printable(text);
        }
    }

    /** Markdown of our own. */
    record Page(String markdown) implements View {}

    /** An opaque image, best shown {@code width} pixels wide. */
    record Picture(Raster raster, int width, String description) implements View {
        public Picture {
            description = oneLine(description);
        }
    }

    /** A table, whose every cell is one line. */
    record Grid(String title, List<String> header, List<Boolean> numeric, List<List<String>> rows, String footer)
            implements View {
        private static final int SCREENFUL = 60;

        public Grid {
            title = oneLine(title);
            header = header.stream().map(View::oneLine).toList();
            rows = rows.stream()
                    .map(row -> row.stream().map(View::oneLine).toList())
                    .toList();
            footer = printable(footer);
        }

        /** As lines no wider than a screen. Columns that would take more than a screenful are only named. */
        public String text(int width) {
            var headers = IntStream.range(0, header.size())
                    .mapToObj(column -> new Printout.Header(header.get(column), numeric.get(column)))
                    .toList();
            var lines = rows.stream()
                    .map(row -> new Printout.Line(
                            "", row.stream().map(Printout.Cell::plain).toList()))
                    .toList();
            return new Printout(title, headers, lines, List.of(footer)).text(width, SCREENFUL);
        }
    }

    /** A study's table, whose figures each have an interval and a count. */
    record Figures(Study study) implements View {}

    /** Views one below another. */
    record Stack(List<View> parts) implements View {}

    /** The text with its control characters written as Java escapes. */
    static String printable(String text) {
        return CONTROLS.matcher(text.replace("\r\n", "\n"))
                .replaceAll(found -> Matcher.quoteReplacement(String.format(
                        Locale.ROOT, "\\u%04x", (int) found.group().charAt(0))));
    }

    private static String oneLine(String text) {
        return printable(text).replace("\n", "\\n").replace('\t', ' ');
    }
}
