package chartlayers.workbench.shell;

import chartlayers.workbench.shell.display.TextScreen;
import chartlayers.workbench.shell.display.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.KittyGraphics;
import org.jline.terminal.impl.TerminalGraphics;
import org.jline.terminal.impl.TerminalGraphics.ImageOptions;
import org.jline.terminal.impl.TerminalGraphicsManager;

/** A terminal: tables follow its width, examples are coloured, and pictures are inline if it can show them. */
final class TerminalScreen extends TextScreen {
    private static final int KITTY_CHUNK = 4096;

    private final Terminal terminal;

    TerminalScreen(Terminal terminal) {
        super(
                text -> {
                    terminal.writer().println(text);
                    terminal.flush();
                },
                80);
        this.terminal = terminal;
    }

    @Override
    protected int width() {
        return terminal.getColumns() > 0 ? terminal.getColumns() : super.width();
    }

    @Override
    protected String code(String line) {
        return LineEditor.highlight(line).toAnsi(terminal);
    }

    @Override
    protected String picture(View.Picture picture) {
        return graphics().map(graphics -> inline(graphics, picture)).orElseGet(() -> super.picture(picture));
    }

    /** Under tmux or screen, the environment describes a terminal that the picture would never reach. */
    private Optional<TerminalGraphics> graphics() {
        return terminal.getType().matches("(tmux|screen|dumb).*")
                ? Optional.empty()
                : TerminalGraphicsManager.getBestProtocol(terminal);
    }

    private static String inline(TerminalGraphics graphics, View.Picture picture) {
        try {
            return graphics instanceof KittyGraphics kitty
                    ? kitty.convertImageChunked(picture.raster().toImage(), new ImageOptions(), KITTY_CHUNK)
                    : graphics.convertImage(picture.raster().toImage(), new ImageOptions());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
