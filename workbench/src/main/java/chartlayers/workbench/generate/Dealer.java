package chartlayers.workbench.generate;

import chartlayers.analyses.store.QuestionRow;
import chartlayers.scenes.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;

/** Balances where the right choice of named questions stands. A twin set balances itself. */
final class Dealer {
    private static final Dice ORDER = new Dice(0).of("deal");

    private Dealer() {}

    /**
     * Deals the positions in turn within each family, split and number of choices.
     *
     * @param charts by number and then paradigm
     */
    static List<QuestionRow> deal(List<ChartRow> charts) {
        var turns = new HashMap<List<Object>, Integer>();
        var all = new ArrayList<QuestionRow>();
        for (ChartRow chart : charts) {
            var dealt = new HashMap<String, QuestionRow>();
            chart.questions().stream()
                    .filter(question -> question.twins() == null)
                    .sorted(Comparator.comparingLong(question -> ORDER.bits(question.id())))
                    .forEachOrdered(question -> {
                        int choices = question.choices().size();
                        int turn = turns.merge(List.of(question.family(), question.split(), choices), 1, Integer::sum);
                        dealt.put(question.id(), question.withAnswerAt((turn - 1) % choices));
                    });
            chart.questions().forEach(question -> all.add(dealt.getOrDefault(question.id(), question)));
        }
        return all;
    }
}
