package chartlayers.analyses.studies;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.studies.Printout.Cell;
import chartlayers.analyses.studies.Printout.Header;
import chartlayers.analyses.studies.Printout.Line;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Sets a printout as LaTeX that any engine compiles and a page holds. Its names and replies stay text. */
final class Latex {
    /** With its caption, a table of so many lines fills a page of the article class. */
    private static final int PAGE_LINES = 36;
    /** Longer text is wrapped, at about this many characters. */
    private static final int CELL_WIDTH = 36;
    /** Longer text would run off the page. */
    private static final int LONGEST_CELL = 600;

    private static final List<Function<Cell, String>> SMALL_PRINT = List.of(Cell::interval, Cell::count);
    private static final Pattern LONG_WORD = Pattern.compile("(?<=\\G.{12})");
    /** What pdfLaTeX sets as it is, with no package. */
    private static final Pattern PLAIN =
            Pattern.compile("[ -~\u00a0-žȘ-ț–—‘’“”†‡•…€™←↑→↓&&[^«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų]]");

    private static final String GREEK = "αβγδεζηθικμνξπρστυφχψωΓΔΘΞΠΣΥΦΨΩ";
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("\\", "\\textbackslash{}"),
            Map.entry("~", "\\textasciitilde{}"),
            Map.entry("^", "\\textasciicircum{}"),
            Map.entry("<", "\\textless{}"),
            Map.entry(">", "\\textgreater{}"),
            Map.entry("|", "\\textbar{}"),
            Map.entry("`", "\\textasciigrave{}"),
            Map.entry("\"", "\\texttt{\\char34}"),
            // Bare, either would be read as an option of the line break before it.
            Map.entry("[", "{[}"),
            Map.entry("*", "{*}"),
            Map.entry("−", "$-$"),
            Map.entry("≤", "$\\le$"),
            Map.entry("≥", "$\\ge$"),
            Map.entry("≈", "$\\approx$"),
            Map.entry("λ", "$\\lambda$"),
            Map.entry("Λ", "$\\Lambda$"));

    private Latex() {}

    /** A table for each page. The {@code stretch} gives the printout of some lines, which names its first in full. */
    static String of(Printout whole, BiFunction<Integer, Integer, Printout> stretch) {
        var tables = new ArrayList<String>();
        String caption = (whole.title() + ". " + String.join(" ", whole.notes())).strip();
        int from = 0;
        do {
            int to = endOfPage(whole.lines(), from);
            tables.add("\\begin{table}\n\\centering\\small\n\\caption{" + escaped(caption) + "}\n\\smallskip\n"
                    + (to == from
                            ? Printout.EMPTY + "\n"
                            : tabular(whole.headers(), stretch.apply(from, to).lines()))
                    + "\\end{table}\n");
            caption = whole.title() + ", continued.";
            from = to;
        } while (from < whole.lines().size());
        return String.join("\n", tables);
    }

    private static int endOfPage(List<Line> lines, int from) {
        int to = from;
        for (int used = 0; to < lines.size() && (to == from || used + height(lines.get(to)) <= PAGE_LINES); to++) {
            used += height(lines.get(to));
        }
        return to;
    }

    private static int height(Line line) {
        int longest = line.cells().stream()
                .mapToInt(cell -> cell.main().length())
                .max()
                .orElse(0);
        return (line.heading().isEmpty() ? 1 : 2)
                + Math.min(longest, LONGEST_CELL) / CELL_WIDTH
                + smallPrint(line).size();
    }

    private static List<List<String>> smallPrint(Line line) {
        return SMALL_PRINT.stream()
                .map(tier -> line.cells().stream().map(tier).toList())
                .filter(cells -> !cells.stream().allMatch(String::isEmpty))
                .toList();
    }

    private static String tabular(List<Header> headers, List<Line> lines) {
        var text = new StringBuilder("\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n");
        text.append(headers.stream()
                .map(header -> header.numeric() ? "r" : "l")
                .collect(joining("", "\\begin{tabular}{", "}\n\\toprule\n")));
        text.append(row(headers.stream().map(header -> words(header.name()))) + "\\midrule\n");
        for (Line line : lines) {
            if (!line.heading().isEmpty()) {
                text.append("\\multicolumn{" + headers.size() + "}{l}{\\emph{" + escaped(line.heading()) + "}} \\\\\n");
            }
            text.append(row(IntStream.range(0, headers.size()).mapToObj(column -> {
                String main = line.cells().get(column).main();
                return headers.get(column).numeric() ? signed(main) : words(main);
            })));
            for (List<String> cells : smallPrint(line)) {
                text.append(row(
                        cells.stream().map(small -> small.isEmpty() ? "" : "{\\scriptsize " + signed(small) + "}")));
            }
        }
        return text + "\\bottomrule\n\\end{tabular}}\n";
    }

    private static String row(Stream<String> cells) {
        return cells.collect(joining(" & ", "", " \\\\\n"));
    }

    private static String signed(String figure) {
        return figure.replace("-", "$-$");
    }

    private static String words(String text) {
        if (text.length() <= CELL_WIDTH) {
            return escaped(text);
        }
        return Stream.of(composed(StringUtils.abbreviate(text, "…", LONGEST_CELL))
                        .split(" "))
                .map(word -> word.length() <= CELL_WIDTH / 2
                        ? escaped(word)
                        : LONG_WORD.splitAsStream(word).map(Latex::escaped).collect(joining("\\allowbreak{}")))
                .collect(joining(" ", "\\parbox[t]{18em}{\\raggedright ", "\\strut}"));
    }

    private static String escaped(String text) {
        // Two hyphens would become a dash, and two apostrophes a quotation mark.
        return composed(text)
                .codePoints()
                .mapToObj(Latex::character)
                .collect(joining())
                .replaceAll("([-'])(?=\\1)", "$1{}");
    }

    private static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static String character(int code) {
        String sign = Character.getType(code) == Character.SURROGATE ? "?" : Character.toString(code);
        if ("&%$#_{}".contains(sign)) {
            return "\\" + sign;
        } else if (GREEK.contains(sign)) {
            String name =
                    StringUtils.substringAfterLast(Character.getName(code), " ").toLowerCase(Locale.ROOT);
            return "$\\" + (Character.isUpperCase(code) ? StringUtils.capitalize(name) : name) + "$";
        }
        // XeTeX and LuaTeX, which alone have Umathchar, take any character. pdfTeX would stop, so it gets the number.
        return WORDS.getOrDefault(
                sign,
                PLAIN.matcher(sign).matches()
                        ? sign
                        : String.format(Locale.ROOT, "\\ifdefined\\Umathchar{}%s\\else{[U+%04X]}\\fi{}", sign, code));
    }
}
