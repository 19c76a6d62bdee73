package chartlayers.workbench.shell;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Resources;
import chartlayers.workbench.shell.display.View;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The pages of {@code resources/workbench/help}. The index lists the topics. */
final class Help {
    static final String INDEX = "index";

    private Help() {}

    static List<String> topics() {
        return Pattern.compile("(?m)^- `help\\(\"(\\w+)\"\\)`")
                .matcher(markdown(INDEX))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** The page of the topic that starts with these letters. */
    static View page(String topic) {
        String wanted = topic.strip().toLowerCase(Locale.ROOT);
        if (wanted.equals(INDEX)) {
            return new View.Page(markdown(INDEX));
        }
        return topics().stream()
                .filter(name -> name.startsWith(wanted))
                .findFirst()
                .map(name -> new View.Page(markdown(name)))
                .orElseThrow(() ->
                        new InputException("no help on \"" + topic + "\"; there is " + String.join(", ", topics())));
    }

    static View greeting() {
        return new View.Page(markdown("greeting"));
    }

    static String markdown(String topic) {
        return Resources.text("workbench/help/" + topic + ".md");
    }
}
