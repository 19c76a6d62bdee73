package chartlayers.workbench.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.SourceCodeAnalysis.Documentation;
import org.jspecify.annotations.Nullable;

/** Doc comments as plain text. JShell finds only the JDK's, so ours are read from the sources on the class path. */
final class Javadoc {
    private static final Pattern MEMBER = Pattern.compile("(\\w+)(?:<[^()]*>)?\\.(?:<[^()]*>)?(\\w+)(?:\\((.*)\\)|:)");

    private Javadoc() {}

    /** The signature, and below it the comment if one is wanted and found. */
    static String entry(Documentation entry, boolean comment) {
        // Later JDKs list a record's components after its name, even where that only qualifies a member.
        String signature = entry.signature().replaceAll("\\b(?:[a-z][a-z0-9]*\\.)+(?=[A-Z@])|\\([^()]*\\)(?=\\.)", "");
        return Optional.ofNullable(entry.javadoc())
                .or(() -> comment ? ours(signature) : Optional.empty())
                .map(text -> signature + "\n" + plain(text).indent(4).stripTrailing())
                .orElse(signature);
    }

    private static Optional<String> ours(String signature) {
        Matcher member = MEMBER.matcher(signature);
        String type = member.find() ? member.group(1) : typeName(signature);
        return ClassPath.seen()
                .filter(name -> name.endsWith("/" + type + ".class") || name.endsWith("$" + type + ".class"))
                .flatMap(name -> source("META-INF/sources/" + name.replaceFirst("[$.].*", ".java")))
                .flatMap(source -> commentIn(source, signature).stream())
                .findFirst();
    }

    private static String typeName(String signature) {
        return signature.replaceFirst("[<(].*", "").replaceFirst(".*\\.", "");
    }

    private static Stream<String> source(String name) {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name)) {
            return in == null ? Stream.empty() : Stream.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The comment on the declaration with the signature's name and parameters, or else on another overload. */
    private static Optional<String> commentIn(String source, String signature) {
        Matcher member = MEMBER.matcher(signature);
        boolean isMember = member.find();
        String name = isMember ? member.group(2) : typeName(signature);
        String parameters = isMember ? bare(member.group(3)) : "";
        Matcher declaration = Pattern.compile("/\\*\\*((?:[^*]++|\\*(?!/))*+)\\*/(?:\\s*@\\w+(?:\\([^)]*\\))?)*"
                        + "[^;{}(=/]*?\\b" + Pattern.quote(name)
                        + (isMember ? "\\s*(?:\\(([^)]*)\\)|[=,;])" : "\\b()"))
                .matcher(source);
        return declaration
                .results()
                .sorted(Comparator.comparing(found -> !bare(found.group(2)).equals(parameters)))
                .map(found -> found.group(1).replaceAll("(?m)^[ \\t]*\\* ?", ""))
                .findFirst();
    }

    /** Parameters without annotations, qualifiers or spaces, in which a signature and its source may differ. */
    private static String bare(@Nullable String parameters) {
        return parameters == null ? "" : parameters.replaceAll("@[\\w.]+|\\w+\\.(?=\\w)|\\s", "");
    }

    private static String plain(String comment) {
        return comment.replaceAll("</?(?:p|pre|b|i|em|ul|ol|code|blockquote)>", "")
                .replace("<li>", "- ")
                .replaceAll("\\{@\\w+\\s+#?((?:[^{}]++|\\{[^{}]*+})*+)}", "$1")
                .replaceAll("@param (\\S+)", "$1:")
                .replace("@return ", "returns ")
                .strip()
                .lines()
                .map(String::stripTrailing)
                .collect(joining("\n"));
    }
}
