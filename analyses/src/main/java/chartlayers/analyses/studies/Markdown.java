package chartlayers.analyses.studies;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.studies.Printout.Line;
import java.util.stream.Stream;

/** Sets a printout as Markdown. Whatever its names and replies hold, they stay text. */
final class Markdown {
    private Markdown() {}

    static String of(Printout printout) {
        var text = new StringBuilder("**" + escaped(printout.title()) + "**\n\n");
        if (printout.lines().isEmpty()) {
            text.append(Printout.EMPTY + "\n");
        } else {
            text.append(row(printout.headers().stream().map(header -> escaped(header.name()))));
            text.append(row(printout.headers().stream().map(header -> header.numeric() ? "--:" : "---")));
        }
        for (Line line : printout.lines()) {
            if (!line.heading().isEmpty()) {
                text.append("| **" + escaped(line.heading()) + "** |"
                        + " |".repeat(line.cells().size() - 1) + "\n");
            }
            text.append(row(line.cells().stream().map(c -> (escaped(c.main()) + " " + c.detail()).strip())));
        }
        printout.notes().forEach(note -> text.append("\n" + escaped(note) + "\n"));
        return text.toString();
    }

    private static String row(Stream<String> cells) {
        return cells.collect(joining(" | ", "| ", " |\n"));
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>|&$~#]", "\\\\$0");
    }
}
