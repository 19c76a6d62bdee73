package chartlayers.analyses.answers;

import static chartlayers.analyses.answers.Mention.NO_CHOICE;
import static chartlayers.analyses.answers.Passage.ending;
import static chartlayers.analyses.answers.Passage.exactly;
import static chartlayers.analyses.answers.Passage.starting;

import chartlayers.analyses.answers.Mention.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds where a reply names choices, by letter or by text, whatever it then says about them. */
final class Mentions {
    private static final Pattern SENTENCE_START = ending("[\\n.!?:(-] ");
    private static final Pattern CLAUSE_END = starting("(?:layer |series )?[\\n.,;:!)\\]] ");
    /** What can follow the letter A, but not the article. */
    private static final Pattern AFTER_LETTER = starting("(?:is|isn't|was|or|and|nor|but|because|since|as|would|could"
            + "|should|seems|looks|appears|fits|matches|does|doesn't|for|not|then|here|covers|lies|sits) ");

    private static final Pattern OPTION = ending("(?:option|choice|letter) ");
    /** Nouns that take a letter as part of a name. */
    private static final Pattern NAMED_BY_LETTER = ending("(?:series|panel|figure|chart|group|model|plan|type|class"
            + "|category|region|product|team|site|zone|line|bar|point|column|row|grade|vitamin|°) ");

    private static final Pattern LETTER_THEN_TEXT = exactly("(?:[.:,)\\]=–—-] ){0,2}(?:\\( )?(?:the )?");
    private static final Pattern TEXT_THEN_LETTER = exactly("(?:layer |series )?[(\\[] (?:option |choice )?");

    private final Passage reply;
    private final List<List<Token>> choices;

    private Mentions(Passage reply, List<String> choices) {
        this.reply = reply;
        this.choices = choices.stream().map(Token::split).toList();
    }

    static List<Mention> in(Passage reply, List<String> choices) {
        return new Mentions(reply, choices).all();
    }

    private List<Mention> all() {
        var found = new ArrayList<Mention>();
        for (int at = 0; at < reply.tokens().size(); ) {
            Mention next = mentionAt(at);
            if (next == null) {
                at++;
                continue;
            }
            Mention joined = found.isEmpty() ? null : joined(found.get(found.size() - 1), next);
            if (joined == null) {
                found.add(next);
            } else {
                found.set(found.size() - 1, joined);
            }
            at = next.end();
        }
        return found;
    }

    /** The prompt asks for a letter, so one that is also a choice's whole text is taken as a letter. */
    private @Nullable Mention mentionAt(int at) {
        Mention text = textAt(at);
        Mention letter = letterAt(at);
        boolean letterWins = letter != null && (text == null || (text.end() == at + 1 && letter.choice() != NO_CHOICE));
        if (letterWins) {
            return letter;
        }
        boolean compound = text != null && reply.at(text.end()).key().equals("-") && partOfWord(text.end() - 1, 1);
        return compound ? null : text;
    }

    /** The longest choice that starts here, and of those the one in the same case. */
    private @Nullable Mention textAt(int at) {
        Mention best = null;
        for (int choice = 0; choice < choices.size(); choice++) {
            List<Token> text = choices.get(choice);
            int length = 0;
            boolean sameCase = true;
            while (length < text.size()
                    && text.get(length).key().equals(reply.at(at + length).key())) {
                sameCase &= text.get(length).text().equals(reply.at(at + length).text());
                length++;
            }
            int end = at + length;
            if (length > 0
                    && length == text.size()
                    && (best == null || end > best.end() || (end == best.end() && sameCase))) {
                best = new Mention(choice, sameCase ? Form.TEXT : Form.LOOSE_TEXT, at, end);
            }
        }
        return best;
    }

    private @Nullable Mention letterAt(int at) {
        int index = letterIndex(at);
        if (index < 0 || partOfWord(at, -1) || partOfWord(at, 1) || reply.before(at, NAMED_BY_LETTER)) {
            return null;
        }
        Token token = reply.at(at);
        boolean small = token.text().equals(token.key());
        boolean setApart = token.stressed() || !reply.at(at + 1).isWord() || reply.before(at, OPTION);
        if (index >= choices.size()) {
            boolean offered = !small && !token.key().equals("i") && reply.before(at, SENTENCE_START);
            return offered && reply.after(at + 1, CLAUSE_END) ? new Mention(NO_CHOICE, Form.LETTER, at, at + 1) : null;
        }
        boolean couldBeWord =
                token.key().equals("i") || (token.key().equals("a") && (small || reply.before(at, SENTENCE_START)));
        Mention following = textAt(at + 1);
        boolean ownText = following != null && following.choice() == index;
        // A reply that is cut off may end in an article.
        boolean dangling = small && couldBeWord && at == reply.tokens().size() - 1 && at > 3;
        return !dangling && (!couldBeWord || setApart || ownText || reply.after(at + 1, AFTER_LETTER))
                ? new Mention(index, Form.LETTER, at, at + 1)
                : null;
    }

    private int letterIndex(int at) {
        String key = reply.at(at).key();
        return key.length() == 1 && key.charAt(0) >= 'a' && key.charAt(0) <= 'z' ? key.charAt(0) - 'a' : -1;
    }

    /** As in "N/A", "R&D", "B-roll" and "I'd", but not "A/B" or "B.Data". */
    private boolean partOfWord(int at, int side) {
        Token mark = reply.at(at + side);
        if (side < 0 && mark.isWord() && mark.stressed() && reply.at(at).key().equals("d")) {
            return reply.at(at).text().equals("d");
        }
        int other = at + 2 * side;
        boolean joined = "/&-.".contains(mark.key())
                && reply.at(other).isWord()
                && reply.at(Math.max(at, other)).glued()
                && mark.glued();
        boolean otherIsLetter = letterIndex(other) >= 0;
        if (mark.key().equals(".")) {
            return joined && otherIsLetter && textAt(other) == null;
        }
        return joined && textAt(other) == null && !(otherIsLetter && letterIndex(other) < choices.size());
    }

    /** "B. Data" and "Data (B)" are one mention; "B. Text" is one too, and names no choice. */
    private @Nullable Mention joined(Mention first, Mention second) {
        boolean bareLetter = first.form() == Form.LETTER && first.end() == first.start() + 1;
        Mention text;
        Mention letter;
        if (bareLetter && reply.between(first.end(), second.start(), LETTER_THEN_TEXT)) {
            letter = first;
            text = textAt(second.start());
        } else if (second.form() == Form.LETTER && reply.between(first.end(), second.start(), TEXT_THEN_LETTER)) {
            letter = second;
            text = first;
        } else {
            return null;
        }
        if (text == null) {
            return null;
        } else if (text.choice() == letter.choice()) {
            return new Mention(letter.choice(), Form.LETTER, first.start(), second.end());
        }
        return reply.after(second.end(), CLAUSE_END)
                ? new Mention(NO_CHOICE, Form.LETTER, first.start(), second.end())
                : null;
    }
}
