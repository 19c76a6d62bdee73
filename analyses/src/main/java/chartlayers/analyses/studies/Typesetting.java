package chartlayers.analyses.studies;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.studies.Printout.Cell;
import chartlayers.analyses.studies.Printout.Header;
import chartlayers.analyses.studies.Printout.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets a printout as plain text, Markdown or LaTeX. Whatever its names and replies hold, they stay text. */
final class Typesetting {
    private static final int SCREEN_WIDTH = 118;
    private static final String EMPTY = "Nothing to show.";

    private static final Map<Character, String> LATEX_WORDS = Map.of(
            '\\', "\\textbackslash{}",
            '~', "\\textasciitilde{}",
            '^', "\\textasciicircum{}",
            '<', "\\textless{}",
            '>', "\\textgreater{}",
            '|', "\\textbar{}",
            // Bare, either would be read as an option of the line break before it.
            '[', "{[}",
            '*', "{*}");

    private Typesetting() {}

    /** Small print goes beside its figure if the screen has room, and otherwise beneath. */
    static String text(Printout printout) {
        List<String> table = aligned(printout, List.of(cell -> (cell.main() + " " + cell.detail()).strip()));
        if (table.stream().anyMatch(line -> line.length() > SCREEN_WIDTH)) {
            table = aligned(printout, List.of(Cell::main, Cell::interval, Cell::count));
        }
        return Stream.of(
                        List.of(printout.title()),
                        printout.lines().isEmpty() ? List.of(EMPTY) : table,
                        printout.notes())
                .flatMap(List::stream)
                .collect(joining("\n"));
    }

    private static List<String> aligned(Printout printout, List<Function<Cell, String>> tiers) {
        List<Header> headers = printout.headers();
        int[] widths = IntStream.range(0, headers.size())
                .map(i -> printout.lines().stream()
                        .flatMap(line -> tiers.stream()
                                .map(tier -> tier.apply(line.cells().get(i))))
                        .mapToInt(String::length)
                        .reduce(headers.get(i).name().length(), Math::max))
                .toArray();
        Function<List<String>, String> pad = cells -> IntStream.range(0, cells.size())
                .mapToObj(i -> {
                    String space = " ".repeat(widths[i] - cells.get(i).length());
                    return headers.get(i).numeric() ? space + cells.get(i) : cells.get(i) + space;
                })
                .collect(joining("  "))
                .stripTrailing();
        var lines = new ArrayList<String>();
        lines.add(pad.apply(headers.stream().map(Header::name).toList()));
        lines.add(pad.apply(IntStream.of(widths).mapToObj("-"::repeat).toList()));
        for (Line line : printout.lines()) {
            if (!line.heading().isEmpty()) {
                lines.add("== " + line.heading());
            }
            tiers.stream()
                    .map(tier -> pad.apply(line.cells().stream().map(tier).toList()))
                    .filter(text -> !text.isEmpty())
                    .forEach(lines::add);
        }
        return lines;
    }

    static String markdown(Printout printout) {
        var text = new StringBuilder("**" + markdown(printout.title()) + "**\n\n");
        if (printout.lines().isEmpty()) {
            text.append(EMPTY + "\n");
        } else {
            text.append(markdownRow(printout.headers().stream().map(header -> markdown(header.name()))));
            text.append(markdownRow(printout.headers().stream().map(header -> header.numeric() ? "--:" : "---")));
        }
        for (Line line : printout.lines()) {
            if (!line.heading().isEmpty()) {
                text.append("| **" + markdown(line.heading()) + "** |"
                        + " |".repeat(line.cells().size() - 1) + "\n");
            }
            text.append(markdownRow(line.cells().stream().map(c -> (markdown(c.main()) + " " + c.detail()).strip())));
        }
        printout.notes().forEach(note -> text.append("\n" + markdown(note) + "\n"));
        return text.toString();
    }

    private static String markdownRow(Stream<String> cells) {
        return cells.collect(joining(" | ", "| ", " |\n"));
    }

    private static String markdown(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>|&$~#]", "\\\\$0");
    }

    static String latex(Printout printout) {
        List<Header> headers = printout.headers();
        var text = new StringBuilder("\\begin{table}\n\\centering\\small\n\\caption{"
                + latex(printout.title() + ". " + String.join(" ", printout.notes()))
                        .strip() + "}\n");
        if (printout.lines().isEmpty()) {
            return text + EMPTY + "\n\\end{table}\n";
        }
        text.append(headers.stream()
                .map(header -> header.numeric() ? "r" : "l")
                .collect(joining("", "\\begin{tabular}{", "}\n\\toprule\n")));
        text.append(latexRow(headers.stream().map(header -> latex(header.name()))) + "\\midrule\n");
        for (Line line : printout.lines()) {
            if (!line.heading().isEmpty()) {
                text.append("\\multicolumn{" + headers.size() + "}{l}{\\emph{" + latex(line.heading()) + "}} \\\\\n");
            }
            text.append(latexRow(line.cells().stream().map(cell -> latex(cell.main()))));
            for (Function<Cell, String> tier : List.<Function<Cell, String>>of(Cell::interval, Cell::count)) {
                if (line.cells().stream().map(tier).anyMatch(small -> !small.isEmpty())) {
                    text.append(latexRow(line.cells().stream()
                            .map(tier)
                            .map(small -> small.isEmpty() ? "" : "{\\scriptsize " + small + "}")));
                }
            }
        }
        return text + "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
    }

    private static String latexRow(Stream<String> cells) {
        return cells.collect(joining(" & ", "", " \\\\\n"));
    }

    private static String latex(String text) {
        var escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            escaped.append("&%$#_{}".indexOf(c) >= 0 ? "\\" + c : LATEX_WORDS.getOrDefault(c, String.valueOf(c)));
        }
        return escaped.toString();
    }
}
