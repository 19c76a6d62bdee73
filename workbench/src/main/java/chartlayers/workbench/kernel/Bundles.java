package chartlayers.workbench.kernel;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.text.StringEscapeUtils.escapeHtml4;

import chartlayers.workbench.shell.display.View;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;

/** Views as Jupyter's MIME bundles, each with a plain-text form for consoles. */
final class Bundles {
    private static final int TEXT_WIDTH = 120;

    /** Without these classes, Jupyter would typeset the text between two dollar signs as mathematics. */
    private static final String PLAIN_DIV = "<div class=\"tex2jax_ignore mathjax_ignore\">";

    private Bundles() {}

    /** Of any view but a stack. */
    static DisplayData of(View view) {
        var bundle = new DisplayData();
        if (view instanceof View.Text text) {
            bundle.putText(text.text());
        } else if (view instanceof View.Page page) {
            bundle.putText(page.markdown());
            bundle.putMarkdown(page.markdown());
        } else if (view instanceof View.Picture picture) {
            bundle.putText(picture.description());
            bundle.putData(
                    "image/png",
                    Base64.getEncoder().encodeToString(picture.raster().png()));
            bundle.putMetaData("image/png", Map.of("width", picture.width()));
        } else if (view instanceof View.Figures figures) {
            bundle.putText(figures.study().printout().text(TEXT_WIDTH));
            bundle.putHTML(PLAIN_DIV + figures.study().html() + "</div>");
        } else {
            var grid = (View.Grid) view;
            bundle.putText(grid.text(TEXT_WIDTH));
            bundle.putHTML(html(grid));
        }
        return bundle;
    }

    static DisplayData progress(double share, String words) {
        var bundle = new DisplayData(View.printable(words));
        bundle.putHTML(PLAIN_DIV + "<progress max=\"1000\" value=\"" + (int) (1000 * share) + "\"></progress> "
                + escapeHtml4(View.printable(words)) + "</div>");
        return bundle;
    }

    private static String html(View.Grid grid) {
        return PLAIN_DIV
                + (grid.title().isEmpty() ? "" : "<p><b>" + escapeHtml4(grid.title()) + "</b></p>")
                + "<table><thead>" + row(grid, "th", grid.header()) + "</thead><tbody>"
                + grid.rows().stream().map(cells -> row(grid, "td", cells)).collect(joining())
                + "</tbody></table>"
                + grid.footer()
                        .lines()
                        .map(line -> "<div><small>" + escapeHtml4(line) + "</small></div>")
                        .collect(joining())
                + "</div>";
    }

    private static String row(View.Grid grid, String tag, List<String> cells) {
        return IntStream.range(0, cells.size())
                .mapToObj(column -> "<" + tag + (grid.numeric().get(column) ? ">" : " style=\"text-align:left\">")
                        + escapeHtml4(cells.get(column)) + "</" + tag + ">")
                .collect(joining("", "<tr>", "</tr>"));
    }
}
