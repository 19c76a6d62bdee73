package chartlayers.workbench.shell;

import chartlayers.workbench.shell.display.Screen;
import chartlayers.workbench.shell.display.TextScreen;
import chartlayers.workbench.shell.display.Views;
import org.jspecify.annotations.Nullable;

/** The preloaded calls that talk to the user rather than return a value. */
public final class Builtins {
    /** That of the session which is running, or standard output under plain {@code jshell}. */
    static volatile Screen screen = TextScreen.standard();

    private Builtins() {}

    /** Lists the help topics. */
    public static void help() {
        help(Help.INDEX);
    }

    /** Explains a topic with examples, as in {@code help("charts")}. */
    public static void help(String topic) {
        screen.show(Help.page(topic));
    }

    /** Displays a chart, image, table, study or any other value, also from inside a loop or a script. */
    public static void show(@Nullable Object value) {
        screen.show(Views.of(value));
    }
}
