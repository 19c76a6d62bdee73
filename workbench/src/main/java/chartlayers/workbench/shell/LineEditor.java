package chartlayers.workbench.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.jline.builtins.Completers;
import org.jline.keymap.KeyMap;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser.ParseContext;
import org.jline.reader.Reference;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** JLine, taught Java: when an entry is whole, how to colour it, and what Tab and Shift-Tab do. */
final class LineEditor {
    private final Session session;
    private final LineReader reader;

    private LineEditor(Terminal terminal, Session session, Path history) {
        this.session = session;
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("chartlayers")
                .parser(this::parse)
                .completer(this::complete)
                .highlighter((editor, source) -> highlight(source))
                .variable(LineReader.HISTORY_FILE, history)
                .variable(LineReader.HISTORY_SIZE, 5000)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "  ...> ")
                .variable(LineReader.INDENTATION, 4)
                .variable(LineReader.LIST_MAX, 200)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .build();
        bind("\t", "complete-or-describe", this::tab);
        bind("\033[Z", "describe", () -> describe(true));
        bind(KeyMap.alt('\r'), "new-line", () -> reader.getBuffer().write('\n'));
    }

    static LineReader on(Terminal terminal, Session session, Path history) {
        return new LineEditor(terminal, session, history).reader;
    }

    private void bind(String key, String name, Runnable action) {
        reader.getWidgets().put(name, () -> {
            action.run();
            return true;
        });
        requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(new Reference(name), key);
    }

    /** Where an argument is due, the call's signatures help more than a list of every name would. */
    private void tab() {
        String before = reader.getBuffer().upToCursor();
        if (before.matches("(?s)(.*\\n)? *")) {
            reader.getBuffer().write("    ");
        } else if (before.matches("(?s).*[(,]\\s*")) {
            describe(false);
        } else {
            reader.callWidget(LineReader.COMPLETE_WORD);
        }
    }

    private void describe(boolean javadoc) {
        String source = reader.getBuffer().toString();
        session.describe(source, reader.getBuffer().upToCursor().length(), javadoc)
                .ifPresent(
                        text -> reader.printAbove(new AttributedString(text + "\n", AttributedStyle.DEFAULT.faint())));
    }

    private ParsedLine parse(String source, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !session.isComplete(source)) {
            List<Token> tokens = Token.code(source);
            int open = tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).depth();
            throw new EOFError(-1, -1, "unfinished", "", open, null);
        }
        // JLine's cursor counts code points.
        int end = source.offsetByCodePoints(0, Math.min(cursor, source.codePointCount(0, source.length())));
        int start = end;
        while (start > 0 && inWord(source, source.charAt(start - 1))) {
            start--;
        }
        return new Word(source, end, source.substring(start, end));
    }

    private static boolean inWord(String source, char letter) {
        return isCommand(source) ? letter != ' ' : Character.isJavaIdentifierPart(letter);
    }

    private static boolean isCommand(String source) {
        return source.matches("/(?![/*]).*");
    }

    private void complete(LineReader editor, ParsedLine line, List<Candidate> candidates) {
        String before = line.line().substring(0, line.cursor());
        if (before.matches("/(open|save) .*")) {
            new Completers.FileNameCompleter().complete(editor, line, candidates);
        } else if (before.matches("/help \\w*|(?s).*\\bhelp\\(\"\\w*")) {
            Help.topics().forEach(topic -> candidates.add(candidate(topic)));
        } else if (isCommand(before)) {
            Session.COMMANDS.forEach(command -> candidates.add(new Candidate(command)));
        } else {
            session.complete(line.line(), line.cursor()).options().forEach(name -> candidates.add(candidate(name)));
        }
    }

    /** One that no space follows. */
    private static Candidate candidate(String text) {
        return new Candidate(text, text, null, null, null, null, false);
    }

    static AttributedString highlight(String source) {
        var styled = new AttributedStringBuilder();
        int at = 0;
        for (Token token : Token.in(source)) {
            styled.append(source.substring(at, token.start()).replace('\t', ' '));
            styled.append(token.text().replaceAll("[\\p{Cc}&&[^\\n]]", " "), style(token));
            at = token.end();
        }
        return styled.append(source.substring(at).replace('\t', ' ')).toAttributedString();
    }

    private static AttributedStyle style(Token token) {
        AttributedStyle plain = AttributedStyle.DEFAULT;
        return switch (token.kind()) {
            case COMMENT -> plain.faint();
            case TEXT -> plain.foreground(AttributedStyle.GREEN);
            case NUMBER -> plain.foreground(AttributedStyle.CYAN);
            case COMMAND -> plain.bold();
            case WORD ->
                SourceVersion.isKeyword(token.text()) || token.is("var") || token.is("record")
                        ? plain.foreground(AttributedStyle.MAGENTA)
                        : plain;
            case SIGN -> plain;
        };
    }

    /** The name being typed. Java needs none of a shell's quoting. */
    private record Word(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }
}
