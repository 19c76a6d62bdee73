package chartlayers.workbench.shell.display;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows views as plain lines of text. A picture is saved, and its path printed. */
public class TextScreen implements Screen {
    private final Consumer<String> out;
    private final int width;
    private @Nullable Path pictures;
    private int pictureCount;

    /** Gives each view's lines to {@code out}, with tables no wider than {@code width}. */
    public TextScreen(Consumer<String> out, int width) {
        this.out = out;
        this.width = width;
    }

    /** Standard output, where tables are whole unless a terminal is watching. */
    @SuppressWarnings("UnnecessaryLambda") // System.out may be replaced later
    public static Screen standard() {
        return new TextScreen(
                text -> System.out.println(text), Integer.getInteger("chartlayers.columns", Integer.MAX_VALUE));
    }

    @Override
    public void show(View view) {
        out.accept(text(view));
    }

    /** The view as lines. */
    public String text(View view) {
        if (view instanceof View.Text text) {
            return text.text();
        } else if (view instanceof View.Grid grid) {
            return grid.text(width());
        } else if (view instanceof View.Figures figures) {
            return figures.study().printout().text(width());
        } else if (view instanceof View.Picture picture) {
            return picture(picture);
        } else if (view instanceof View.Page page) {
            return page(page.markdown());
        }
        return ((View.Stack) view).parts().stream().map(this::text).collect(joining("\n"));
    }

    protected int width() {
        return width;
    }

    protected String picture(View.Picture picture) {
        return picture.description() + ", saved as " + save(picture);
    }

    /** How a line of an example looks. */
    protected String code(String line) {
        return line;
    }

    private String page(String markdown) {
        var text = new StringBuilder();
        boolean inCode = false;
        for (String line : markdown.lines().toList()) {
            if (line.startsWith("```")) {
                inCode = !inCode;
            } else {
                text.append(inCode ? "    " + code(line) : line.replaceAll("^#+ |`", ""))
                        .append('\n');
            }
        }
        return text.toString().stripTrailing();
    }

    private synchronized Path save(View.Picture picture) {
        try {
            if (pictures == null) {
                pictures = Files.createTempDirectory("chartlayers-");
            }
            return Files.write(
                    pictures.resolve(++pictureCount + ".png"), picture.raster().png());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
