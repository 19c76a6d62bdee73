package chartlayers.workbench.review;

import chartlayers.analyses.answers.Thinking;
import chartlayers.scenes.colour.NamedColour;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that a rewording must pass before a model is even asked whether it means the same. They err on the strict side. */
final class Faithfulness {
    private static final Pattern VALUE =
            Pattern.compile("\"[^\"]*\"|#\\p{XDigit}{6}|[-−+]?\\d+(?:[.,]\\d+)*\\s?(?:%|°)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    /** A capital that does not begin a sentence marks the name of a series, a category or a font. */
    private static final Pattern NAME = Pattern.compile("(?<=[^.?!\\s]\\s|\\()\\p{Lu}[\\p{L}\\p{N}]*");

    /** Words that say which way a fact points. A rewording may swap synonyms, but not gain or lose a sense. */
    private static final List<Pattern> SENSES = Stream.of(
                    "front|on top|foreground|over(?! the)|covers|above|nearer|closer",
                    "behind|back|beneath|under|underneath|below|rear|hidden|covered|background",
                    "increas\\w*|rais\\w*|enlarg\\w*|grow\\w*|larger|bigger|thicker|wider|higher",
                    "decreas\\w*|reduc\\w*|lower\\w*|shrink\\w*|smaller|thinner|narrower",
                    "add\\w*|insert\\w*",
                    "remov\\w*|delet\\w*|hide|eras\\w*",
                    "multipl\\w*|scal\\w*|times|factor",
                    "left\\w*",
                    "right\\w*",
                    "bottom\\w*",
                    "horizontal\\w*|x",
                    "vertical\\w*|y",
                    "not|no|never|except|without|\\w+n't",
                    "ring\\w*|circled|encircled")
            .map(words -> Pattern.compile("\\b(?:" + words + ")\\b"))
            .toList();

    /** Words that pick an element out or give it a look. All must stay, since one for another would be another fact. */
    private static final Pattern TERM =
            Pattern.compile("\\b(?:legend|subtitle|title|ax[ie]s|tick|grid|colou?rbar|note|caption"
                    + "|callout|panel|row|column|bar|line|area|point|bubble|wedge|slice|cell|box|polygon|segment|whisker|median"
                    + "|outlier|marker|outline|font|opacity|bold|italic|solid|dashed|dotted|circle|square|diamond|triangle"
                    + "|first|second|third|last|upper|inside|outside|width|height"
                    + "|(?:tall|short|high|low|larg|small|long)est)(?=(?:e?s)?\\b)");

    private static final Set<String> COLOURS =
            NamedColour.ALL.stream().map(NamedColour::name).collect(Collectors.toSet());

    private Faithfulness() {}

    /** A reply without the thinking before it and the quotes around it, and with plain quotation marks. */
    static String wordingIn(String reply) {
        String text = plainQuotes(Thinking.after(reply)).strip();
        boolean wrapped = text.matches("\".*[.?]\"");
        return wrapped ? text.substring(1, text.length() - 1) : text;
    }

    /** Why the new text cannot stand for the wording, if it cannot. */
    static Optional<String> fault(Wording wording, String text) {
        String old = plainQuotes(wording.text());
        if (text.isEmpty() || text.lines().count() > 1 || text.length() > 3 * old.length() + 40) {
            return Optional.of("no single wording");
        }
        if (text.equals(old)) {
            return Optional.of("the same words");
        }
        if (!values(old).equals(values(text))) {
            return Optional.of("values changed");
        }
        if (!choiceWords(wording, old).equals(choiceWords(wording, text))) {
            return Optional.of("choices named differently");
        }
        Set<String> names =
                Stream.of(old, text).flatMap(some -> matches(NAME, some)).collect(Collectors.toSet());
        if (!among(names, old).equals(among(names, text))) {
            return Optional.of("names changed");
        }
        if (!terms(old).equals(terms(text))) {
            return Optional.of("elements changed");
        }
        boolean sameSenses = SENSES.stream()
                .allMatch(sense -> sense.matcher(lower(old)).find()
                        == sense.matcher(lower(text)).find());
        return sameSenses && old.contains("?") == text.contains("?") ? Optional.empty() : Optional.of("sense changed");
    }

    private static Set<String> terms(String text) {
        return Stream.concat(
                        matches(TERM, lower(text)), matches(WORD, lower(text)).filter(COLOURS::contains))
                .collect(Collectors.toSet());
    }

    private static List<String> values(String text) {
        return matches(VALUE, text).map(String::strip).toList();
    }

    /** The words that tell one choice from another, as the text has them. Gaining or moving one could leak the answer. */
    private static List<String> choiceWords(Wording wording, String text) {
        List<Set<String>> choices = wording.choices().stream()
                .map(choice -> matches(WORD, lower(choice)).collect(Collectors.toSet()))
                .toList();
        return matches(WORD, lower(text))
                .filter(word -> choices.stream().anyMatch(choice -> choice.contains(word))
                        && !choices.stream().allMatch(choice -> choice.contains(word)))
                .toList();
    }

    private static List<String> among(Set<String> names, String text) {
        return matches(WORD, text).filter(names::contains).toList();
    }

    private static Stream<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }

    private static String plainQuotes(String text) {
        return text.replaceAll("[“”]", "\"");
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
