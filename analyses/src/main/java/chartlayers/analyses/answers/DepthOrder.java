package chartlayers.analyses.answers;

import static chartlayers.analyses.answers.Passage.ending;
import static chartlayers.analyses.answers.Passage.exactly;
import static chartlayers.analyses.answers.Passage.starting;

import chartlayers.analyses.answers.Mention.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads "Cost covers Revenue", "Revenue is behind Cost" and "Revenue is at the back" as naming Cost. */
final class DepthOrder {
    /** Words that stay within one clause. */
    private static final String WORDS = "(?:(?!(?:and|or|but|while|whereas|because|since|so|as) )[\\p{L}'()]++ ){0,6}?";

    private static final String FRONT = "(?:in front|on top|(?:at|in) the (?:front|foreground)) ";
    private static final String BACK = "(?:behind|underneath|beneath|hidden|covered|occluded|obscured"
            + "|(?:at|in) (?:the )?(?:back|rear|background)) ";
    private static final String CLAUSE_END = "(?:of |by )?(?:it |the other (?:\\p{L}++ )?)?(?:[\\n.,;!] |and |while )";

    private static final Pattern OVER = exactly(WORDS
            + "(?:in front of|on top of|ahead of|above|over|atop"
            + "|(?:cover|overlap|occlude|obscure|hide|block|overlay)s|covering|overlapping|occluding|obscuring|hiding) "
            + WORDS);
    private static final Pattern UNDER = exactly(WORDS
            + "(?:behind|under|underneath|beneath|below|(?:hidden|covered|occluded|obscured|overlapped|blocked) by) "
            + WORDS);
    private static final Pattern IS_FRONT = starting(WORDS + FRONT + CLAUSE_END);
    private static final Pattern IS_BACK = starting(WORDS + BACK + CLAUSE_END);
    private static final Pattern FRONT_IS = ending("(?:" + FRONT + "|front (?:\\p{L}++ )?)(?:is|:) (?:the )?");
    private static final Pattern BACK_IS = ending("(?:" + BACK + "|(?:rear|back) (?:\\p{L}++ )?)(?:is|:) (?:the )?");
    private static final Pattern DENIED = starting(WORDS + "(?:not|never|\\p{L}+n't) ");

    private DepthOrder() {}

    /** The mentions of two choices, with each statement of their order made one mention of the front one. */
    static List<Mention> resolve(Passage reply, List<Mention> mentions) {
        var resolved = new ArrayList<Mention>();
        for (int i = 0; i < mentions.size(); i++) {
            Mention subject = mentions.get(i);
            Mention next = mentions.get(Math.min(i + 1, mentions.size() - 1));
            boolean pair = subject.choice() + next.choice() == 1;
            boolean under = pair && reply.between(subject.end(), next.start(), UNDER);
            boolean related = under || (pair && reply.between(subject.end(), next.start(), OVER));
            boolean back =
                    related ? under : reply.after(subject.end(), IS_BACK) || reply.before(subject.start(), BACK_IS);
            boolean stated =
                    related || back || reply.after(subject.end(), IS_FRONT) || reply.before(subject.start(), FRONT_IS);
            if (!stated || subject.choice() == Mention.NO_CHOICE) {
                resolved.add(subject);
                continue;
            }
            int front = back == reply.after(subject.end(), DENIED) ? subject.choice() : 1 - subject.choice();
            resolved.add(new Mention(front, Form.ORDER, subject.start(), related ? next.end() : subject.end()));
            i += related ? 1 : 0;
        }
        return resolved;
    }
}
