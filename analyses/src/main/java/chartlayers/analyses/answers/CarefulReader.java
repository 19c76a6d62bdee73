package chartlayers.analyses.answers;

import static chartlayers.analyses.answers.Mention.NO_CHOICE;
import static chartlayers.analyses.answers.Passage.ending;
import static chartlayers.analyses.answers.Passage.exactly;
import static chartlayers.analyses.answers.Passage.starting;

import chartlayers.analyses.answers.Mention.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Our parser. It sets aside the mentions of choices that a reply denies or only wonders about, and takes the strongest
 * evidence among the rest: the last declared answer; or else the one choice that stands alone, is concluded, is said to
 * be in front, is asserted, or is named at all.
 */
final class CarefulReader {
    /** Of a longer reply, only this many characters at either end are read. */
    private static final int ENDS = 20_000;

    private static final Pattern THINKING_END = Pattern.compile("(?i)</(?:think|thinking|reasoning)>");
    private static final Pattern THINKING_START = Pattern.compile("(?i)<(?:think|thinking|reasoning)>");

    private static final String LEAD_IN = "(?:(?:the|a|an|option|choice|letter|layer|series|[(\\[]) ){0,3}";
    private static final String LINK = "(?:(?:is|s|be|would|should|must|will|seems|appears|to|i|think|believe|it|that"
            + "|here|this|question|therefore|then|clearly|definitely|probably|most|likely|是|为|[\\n:=,–—-]) ){0,7}";
    private static final String NOUN = "(?:[)\\]] )?(?:layer |series )?";

    private static final Pattern DECLARED_BEFORE = ending("(?:answer|答 案|choose|pick|select|go with"
            + "|(?:correct|right|best|final|my) (?:option|choice|one|letter|layer)) " + LINK + LEAD_IN);
    private static final Pattern DECLARED_AFTER = starting(NOUN
            + "(?:(?:is|seems|looks) (?:the |my )?(?:correct|right [\\n.,]|best|answer|final)"
            + "|[:(–—-] (?:yes|correct) [\\n.,)!]) ");
    private static final Pattern DENIED_BEFORE = ending("(?:not|\\p{L}+n't|cannot|never|neither|nor|than|instead of"
            + "|unlike|except|excluding|rules? out|ruling out|eliminate|opposed to|(?:incorrect|wrong) (?:answer|option)s?(?: :)?) "
            + "(?:(?:be|in|to|of|part|belong|think|it|is|s|really|any|choose|pick|select|answer) ){0,4}" + LEAD_IN);
    private static final Pattern DENIED_AFTER = starting(NOUN
            + "(?:(?:is|are|seems) (?:not|wrong|incorrect|unlikely|ruled out)|isn't|(?:doesn't|does not) (?:fit|apply"
            + "|match)|(?:[:(–—-] )?(?:no|wrong|incorrect) [\\n.,;)]) ");
    private static final Pattern WONDERED = Pattern.compile(" (?:whether|if|to (?:decide|determine|find)|look at"
            + "|let me|let s|need to|unable|impossible|not (?:possible|sure|enough)|unclear|unsure|hard to|no (?:image"
            + "|way)|(?:can't|cannot|can not|don't|do not) (?:see|tell|know|have|say|determine|answer|be determined)) "
            + "(?!.* (?:but|so|however|;) )");
    private static final Pattern SUPPOSED = Pattern.compile(" (?:if|otherwise) .*would ");
    private static final Pattern CORRECTION =
            Pattern.compile("\\A (?:wait|actually|correction|on (?:second|closer) |i mean|scratch that|sorry ,)");

    private static final Pattern ALTERNATIVE =
            exactly(NOUN + "(?:, )?(?:or|nor|and|/|&|vs) (?:maybe |perhaps |possibly )?" + LEAD_IN);
    private static final Pattern COMMA = exactly(NOUN + ", " + LEAD_IN);
    private static final Pattern SENTENCE_START = ending("[\\n.!?] (?:[>•-] )?" + LEAD_IN);
    private static final Pattern SET_OFF = starting(NOUN + "(?:[\\n.,;:!()\\]–—-]|because|since|as) ");
    private static final Pattern CONCLUDED = Pattern.compile(" (?:so|therefore|thus|hence|conclusion|leaves) ");
    private static final Pattern ASSERTED = ending("(?:is|are|s|be|(?:belongs?|corresponds?|refers?) (?:to|in)|part of"
            + "|(?:is|are|sits?|lies?|falls?) (?:in|on|under)|matches|represents|as|:) " + LEAD_IN);
    /** After these, a choice's text is a name, not the first half of one as in "data labels". */
    private static final Pattern AFTER_NAME =
            starting("(?:[^\\p{L}]\\S*|layer|series|one|is|because|since|as|which|and|or|but|not) ");

    private final Passage reply;

    private CarefulReader(Passage reply) {
        this.reply = reply;
    }

    static OptionalInt read(String text, List<String> choices) {
        var reply = new Passage(Token.split(spoken(text)));
        var mentions = Mentions.in(reply, choices);
        if (choices.size() == 2) {
            mentions = DepthOrder.resolve(reply, mentions);
        }
        var reader = new CarefulReader(reply);
        int choice = reader.verdict(reader.sinceCorrection(reader.claims(mentions)));
        return choice == NO_CHOICE ? OptionalInt.empty() : OptionalInt.of(choice);
    }

    /** What is left without the thinking, whose end may be missing, or its start if that was in the prompt. */
    private static String spoken(String text) {
        String[] parts = THINKING_END.split(text, -1);
        String spoken = THINKING_START.split(parts[parts.length - 1], 2)[0];
        return spoken.length() <= 2 * ENDS
                ? spoken
                : spoken.substring(0, ENDS) + "…\n…" + spoken.substring(spoken.length() - ENDS);
    }

    /** The mentions that are put forward. A list such as "A, B or C" is one mention, of no choice. */
    private List<Mention> claims(List<Mention> mentions) {
        var claims = new ArrayList<Mention>();
        for (int first = 0; first < mentions.size(); ) {
            int last = endOfList(mentions, first);
            Mention claim = mentions.get(first);
            if (last > first) {
                int choice = claim.choice();
                boolean same = mentions.subList(first, last + 1).stream().allMatch(each -> each.choice() == choice);
                claim = new Mention(
                        same ? choice : NO_CHOICE,
                        claim.form(),
                        claim.start(),
                        mentions.get(last).end());
            }
            boolean aside = !claims.isEmpty() && reply.earlierInSentence(claim.start(), SUPPOSED);
            if (!denied(claim) && !wondered(claim) && !aside) {
                claims.add(claim);
            }
            first = last + 1;
        }
        return claims;
    }

    private int endOfList(List<Mention> mentions, int first) {
        int last = first;
        for (int i = first + 1; i < mentions.size() && i <= first + 26; i++) {
            Mention previous = mentions.get(i - 1);
            Mention next = mentions.get(i);
            boolean comma = reply.between(previous.end(), next.start(), COMMA);
            if (!comma && !reply.between(previous.end(), next.start(), ALTERNATIVE)) {
                break;
            }
            // In "B, and A is wrong" and "not A, B", the second starts a clause of its own.
            boolean newClause = reply.at(previous.end()).key().equals(",")
                    && (denied(next) || next.form() == Form.ORDER || (comma && denied(mentions.get(first))));
            last = newClause ? last : i;
        }
        return last;
    }

    private boolean denied(Mention mention) {
        return reply.before(mention.start(), DENIED_BEFORE)
                || (mention.form() != Form.ORDER && reply.after(mention.end(), DENIED_AFTER));
    }

    private boolean wondered(Mention mention) {
        return (reply.inQuestion(mention.end()) && reply.tokens().size() > mention.end() - mention.start() + 1)
                || (reply.earlierInSentence(mention.start(), WONDERED) && !declared(mention));
    }

    /** What follows the last "wait" or "actually", if it puts a choice forward. */
    private List<Mention> sinceCorrection(List<Mention> claims) {
        for (int i = claims.size() - 1; i > 0; i--) {
            for (int at = claims.get(i - 1).end(); at < claims.get(i).start(); at++) {
                if (reply.between(at, at + 3, CORRECTION)) {
                    var rest = claims.subList(i, claims.size());
                    return rest.stream().anyMatch(this::firm) ? rest : claims;
                }
            }
        }
        return claims;
    }

    private int verdict(List<Mention> claims) {
        var declared = claims.stream().filter(this::declared).reduce((earlier, later) -> later);
        if (declared.isPresent()) {
            return declared.get().choice();
        }
        List<Predicate<Mention>> evidence = List.of(
                claim -> claim.form() == Form.LETTER && standsAlone(claim),
                this::standsAlone,
                claim -> firm(claim) && reply.earlierInSentence(claim.start(), CONCLUDED),
                claim -> claim.form() == Form.ORDER,
                this::asserted,
                claim -> claim.form() != Form.LOOSE_TEXT || reply.after(claim.end(), AFTER_NAME));
        for (var kind : evidence) {
            int[] named = claims.stream()
                    .filter(kind)
                    .mapToInt(Mention::choice)
                    .distinct()
                    .toArray();
            if (named.length == 1) {
                return named[0];
            }
        }
        return NO_CHOICE;
    }

    private boolean firm(Mention claim) {
        return claim.form() == Form.ORDER || declared(claim) || standsAlone(claim) || asserted(claim);
    }

    private boolean declared(Mention claim) {
        return (reply.before(claim.start(), DECLARED_BEFORE) && whole(claim))
                || reply.after(claim.end(), DECLARED_AFTER);
    }

    private boolean standsAlone(Mention claim) {
        boolean withText = claim.form() == Form.LETTER && claim.end() > claim.start() + 1;
        return withText || (reply.before(claim.start(), SENTENCE_START) && reply.after(claim.end(), SET_OFF));
    }

    private boolean asserted(Mention claim) {
        return reply.before(claim.start(), ASSERTED) && whole(claim);
    }

    private boolean whole(Mention claim) {
        return claim.form() == Form.LETTER || claim.form() == Form.ORDER || reply.after(claim.end(), AFTER_NAME);
    }
}
