package chartlayers.scenes.questions;

import chartlayers.scenes.Dice;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.dsl.Scene;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A chart's questions, and what became of the other candidates. */
public final class Questions extends AbstractList<Question> {
    /** The names of the three families. */
    public static final List<String> FAMILIES = List.of("attribution", "binding", "visibility");

    /** A chart with thousands of marks is not searched to the end for one that can be asked about. */
    private static final int MOST_JUDGED = 80;

    private final List<Question> kept = new ArrayList<>();
    private final Map<String, Integer> drops = new TreeMap<>();
    private int candidates;

    private Questions() {}

    /** Up to four named questions and one twin set of each family on a scene. */
    public static Questions of(Scene scene) {
        Scene pinned = scene.pinned();
        return of(pinned, pinned.drawing(), family -> new Quota(4, 1, false), Wordings.ALL, new Dice(0));
    }

    /**
     * Questions on a pinned scene.
     *
     * @param drawing that of the scene
     * @param quotas by family
     */
    public static Questions of(
            Scene scene, Drawing drawing, Function<String, Quota> quotas, Wordings wordings, Dice dice) {
        var sight = new Sight(scene, drawing);
        var questions = new Questions();
        for (Family family : List.of(
                new Attribution(sight, wordings, quotas.apply("attribution").insideOnly(), dice.of("attribution")),
                new Partners(sight, wordings, dice.of("binding")),
                new Visibility(sight, wordings, dice.of("visibility")))) {
            Quota quota = quotas.apply(family.name());
            questions.take(family.named(), quota.named(), family.name() + "-", dice);
            if (quota.sets() > 0) {
                questions.take(family.twins(), quota.sets(), family.name() + "-twin-", dice);
            }
        }
        return questions;
    }

    /** The number of candidate questions: those kept and those dropped. A twin set counts once for each image. */
    public int candidates() {
        return candidates;
    }

    /** How many candidates were dropped, by reason. */
    public Map<String, Integer> drops() {
        return Collections.unmodifiableMap(drops);
    }

    /** Those of one family or one style, such as {@code only("binding")} or {@code only("twin")}. */
    public List<Question> only(String... familyOrStyle) {
        var known = Stream.concat(FAMILIES.stream(), Stream.of("named", "twin")).toList();
        for (String word : familyOrStyle) {
            NearMiss.find("family or style", word, known, each -> each);
        }
        return kept.stream()
                .filter(question -> List.of(question.family(), question.style()).containsAll(List.of(familyOrStyle)))
                .toList();
    }

    @Override
    public Question get(int index) {
        return kept.get(index);
    }

    @Override
    public int size() {
        return kept.size();
    }

    /** A line for each question. */
    @Override
    public String toString() {
        return kept.stream().map(question -> question.id() + ": " + question).collect(Collectors.joining("\n"));
    }

    /** Each group in turn gives its next sound candidate, until the quota is met. */
    private void take(List<Candidate> all, int quota, String prefix, Dice dice) {
        candidates += all.stream().mapToInt(Candidate::size).sum();
        var groups = Turns.groups(all, Candidate::group, dice.of(prefix)).stream()
                .map(List::iterator)
                .toList();
        var texts = new HashSet<String>();
        int taken = 0;
        for (int round = 0; round < quota; round++) {
            for (var group : groups) {
                for (int judged = 0; taken < quota && judged < MOST_JUDGED && group.hasNext(); judged++) {
                    Interrupts.check();
                    Candidate candidate = group.next();
                    Verdict verdict = candidate.verdict().get();
                    if (verdict instanceof Verdict.Kept sound && texts.add(gist(sound))) {
                        taken++;
                        keep(sound, prefix + taken, dice);
                        break;
                    }
                    drop(candidate, verdict instanceof Drop reason ? reason : Drop.NOT_SAMPLED);
                }
            }
        }
        groups.forEach(group -> group.forEachRemaining(candidate -> drop(candidate, Drop.NOT_SAMPLED)));
    }

    /** What two questions share when they ask the same thing, as two bars of one colour do of their legend. */
    private static String gist(Verdict.Kept sound) {
        Fact fact = sound.images().get(0).fact();
        Element partner = fact.partner();
        boolean byPartner = fact.cue() == null && partner != null;
        return (byPartner ? "" : fact.element().id()) + " " + (partner == null ? "" : partner.id());
    }

    /** Neither the order of the choices nor that of a set's images tells anything. */
    private void keep(Verdict.Kept sound, String id, Dice dice) {
        List<String> choices = dice.of(id).shuffled("choices", sound.choices());
        List<Verdict.Shown> images = dice.of(id).shuffled("images", sound.images());
        boolean twins = images.size() > 1;
        for (int i = 0; i < images.size(); i++) {
            Verdict.Shown shown = images.get(i);
            kept.add(new Question(
                    twins ? id + (char) ('a' + i) : id,
                    twins ? id : null,
                    sound.worded().wording(),
                    sound.worded().text(),
                    choices,
                    choices.indexOf(shown.answer()),
                    shown.fact(),
                    shown.view(),
                    shown.drawing()));
        }
    }

    private void drop(Candidate candidate, Drop reason) {
        drops.merge(reason.toString(), candidate.size(), Integer::sum);
    }
}
