package chartlayers.analyses.charxiv;

import chartlayers.scenes.InputException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a Python file that only assigns strings, and dictionaries of them, to names. Nothing is executed. */
final class PythonLiterals {
    static final int DEEPEST = 8;

    private static final Pattern SPACE_IN_LINE = Pattern.compile("(?:[ \\t]++|\\\\\\n|#[^\\n]*+)*+");
    private static final Pattern SPACE = Pattern.compile("(?:[ \\t\\n]++|\\\\\\n|#[^\\n]*+)*+");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern WHOLE = Pattern.compile("0|[1-9]\\d*+");
    private static final Pattern OPENING = Pattern.compile("([rR]?)(\"\"\"|'''|\"|')");
    private static final Pattern CODE =
            Pattern.compile("([0-7]{1,3})|x\\p{XDigit}{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}");

    private final String source;
    private final String origin;
    private final Matcher matcher;
    private int at;

    private PythonLiterals(String source, String origin) {
        this.source = source.replaceAll("\\A\\x{FEFF}", "").replaceAll("\r\n?", "\n") + "\n";
        this.origin = origin;
        this.matcher = SPACE.matcher(this.source);
    }

    /** The values by name. A whole number that is a dictionary's key becomes its digits. */
    static ObjectNode parse(String source, String origin) {
        return new PythonLiterals(source, origin).assignments();
    }

    private ObjectNode assignments() {
        var values = JsonNodeFactory.instance.objectNode();
        while (take(SPACE) && at < source.length()) {
            expect(take(NAME), "a name");
            String name = matcher.group();
            expect(take(SPACE_IN_LINE) && take("="), "an assignment");
            values.set(name, value(0));
            expect(take("\n"), "the end of the line");
        }
        return values;
    }

    /** Takes the space on both sides too, which may hold line breaks only inside brackets. */
    private JsonNode value(int depth) {
        expect(depth <= DEEPEST, "at most " + DEEPEST + " levels of brackets");
        Pattern space = depth == 0 ? SPACE_IN_LINE : SPACE;
        take(space);
        JsonNode value;
        if (take("{")) {
            value = dictionary(depth + 1);
        } else if (take("(")) {
            value = value(depth + 1);
            expect(take(")"), "a closing bracket");
        } else {
            value = TextNode.valueOf(strings(space));
        }
        take(space);
        return value;
    }

    private ObjectNode dictionary(int depth) {
        var entries = JsonNodeFactory.instance.objectNode();
        while (take(SPACE) && !take("}")) {
            String key = take(WHOLE) ? matcher.group() : strings(SPACE);
            expect(take(SPACE) && take(":"), "a colon");
            entries.set(key, value(depth));
            expect(take(",") || source.startsWith("}", at), "a comma");
        }
        return entries;
    }

    /** Python joins strings that stand side by side. */
    private String strings(Pattern space) {
        var text = new StringBuilder();
        expect(take(OPENING), "a string or a dictionary");
        do {
            string(text, matcher.group(2), !matcher.group(1).isEmpty());
        } while (take(space) && take(OPENING));
        return text.toString();
    }

    private void string(StringBuilder text, String quote, boolean raw) {
        while (!take(quote)) {
            expect(at < source.length() && (quote.length() == 3 || source.charAt(at) != '\n'), "a closing quote");
            char next = source.charAt(at++);
            if (next != '\\') {
                text.append(next);
            } else if (raw) {
                text.append(next).append(source.charAt(at++));
            } else {
                text.append(escape());
            }
        }
    }

    private String escape() {
        if (take(CODE)) {
            String code = matcher.group();
            return Character.toString(
                    matcher.group(1) != null ? Integer.parseInt(code, 8) : Integer.parseInt(code.substring(1), 16));
        }
        expect("xuUN".indexOf(source.charAt(at)) < 0, "an escape of hex digits");
        char letter = source.charAt(at++);
        int known = "\\'\"abfnrtv".indexOf(letter);
        // Python keeps the backslash of an escape that it does not know.
        return known >= 0 ? "\\'\"\007\b\f\n\r\t\013".substring(known, known + 1) : letter == '\n' ? "" : "\\" + letter;
    }

    private boolean take(Pattern pattern) {
        boolean found = matcher.usePattern(pattern).region(at, source.length()).lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private boolean take(String text) {
        boolean found = source.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private void expect(boolean found, String what) {
        if (!found) {
            long line = 1
                    + source.chars()
                            .limit(Math.min(at, source.length() - 1))
                            .filter(c -> c == '\n')
                            .count();
            throw new InputException(origin + " is not plain literals: expected " + what + " in line " + line);
        }
    }
}
