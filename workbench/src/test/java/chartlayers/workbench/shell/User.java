package chartlayers.workbench.shell;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import chartlayers.workbench.shell.display.TextScreen;
import chartlayers.workbench.shell.display.View;
import java.util.ArrayList;
import java.util.List;

/** Types into a session and reads its screen. */
final class User {
    final List<View> views = new ArrayList<>();
    final Session session = new Session(views::add, Session.Mode.PIPED);

    /** What the source displays, on a screen 80 columns wide. */
    String types(String source) {
        views.clear();
        session.run(source);
        return sees();
    }

    String sees() {
        return new TextScreen(text -> {}, 80).text(new View.Stack(views));
    }

    Failure failsAt(String source) {
        return catchThrowableOfType(Failure.class, () -> types(source));
    }

    String isTold(String source) {
        return String.join("\n", failsAt(source).lines());
    }
}
