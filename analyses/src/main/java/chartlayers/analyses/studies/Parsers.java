package chartlayers.analyses.studies;

import chartlayers.analyses.answers.AnswerParser;
import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Run;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;

/** Our parser against another on the same stored replies. */
final class Parsers {
    private static final int NO_CHOICE = -1;
    private static final String OURS = "ours";

    private Parsers() {}

    static Study compare(String name, AnswerParser other, List<? extends Run> runs) {
        var lineup = Lineup.ofQuestions(runs);
        String theirs = name + " parser";
        var study = lineup.study("Accuracy with our parser and the " + theirs + " (%)");
        AnswerParser ourMemory = remembering(AnswerParser.OURS);
        AnswerParser theirMemory = remembering(other);
        for (Sample<Answered> sample : lineup.samples()) {
            ToIntFunction<Answered> ours = choices(ourMemory, sample);
            ToIntFunction<Answered> others = choices(theirMemory, sample);
            for (Part part : Part.of(sample)) {
                var some = part.in(sample);
                Resampled first = accuracy(some, ours);
                Resampled second = accuracy(some, others);
                study.add(part.pooled()
                        .describe(sample.row(), sample)
                        .with(OURS, first.estimate())
                        .with(theirs, second.estimate())
                        .with(Columns.DIFFERENCE, first.minus(second))
                        .with(
                                "read apart",
                                some.where(a -> ours.applyAsInt(a) != others.applyAsInt(a))
                                        .size()));
            }
        }
        return study.note("Read apart counts the replies that the parsers map differently.")
                .plotted(Sketch.of("Accuracy (%)", List.of(OURS, theirs))
                        .panels(Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN, Columns.STYLE))
                .build();
    }

    /** Twins, and runs of one benchmark, give the same short replies to the same choices over and over. */
    private static AnswerParser remembering(AnswerParser parser) {
        var known = new HashMap<Map.Entry<String, List<String>>, OptionalInt>();
        return (reply, choices) ->
                known.computeIfAbsent(Map.entry(reply, choices), unused -> parser.parse(reply, choices));
    }

    private static ToIntFunction<Answered> choices(AnswerParser parser, Sample<Answered> sample) {
        var choices = new IdentityHashMap<Answered, Integer>();
        for (Answered answer : sample.outcomes()) {
            int rotation = answer.result().rotation();
            List<String> shown = PromptText.rotated(answer.question().choices(), rotation);
            if (answer.result().replied()) {
                parser.parse(answer.reply(), shown)
                        .ifPresent(position -> choices.put(answer, (position + rotation) % shown.size()));
            }
        }
        return answer -> choices.getOrDefault(answer, NO_CHOICE);
    }

    private static Resampled accuracy(Sample<Answered> sample, ToIntFunction<Answered> choice) {
        return sample.mean(
                answer -> choice.applyAsInt(answer) == answer.question().answer() ? 100 : 0);
    }
}
