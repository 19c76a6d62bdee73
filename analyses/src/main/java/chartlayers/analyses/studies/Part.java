package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.questions.Questions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * One family in one style of question, or the summary of a style's families. Styles are different tasks, so no part
 * mixes them. Edits have no style.
 */
record Part(String style, String family) {
    static final String MACRO = "macro";
    static final String ALL = "all";
    static final String VISIBILITY = "visibility";
    static final List<String> QUESTION_FAMILIES = Questions.FAMILIES;

    /** The paper's three. */
    static final List<String> EDIT_FAMILIES = List.of("local", "binding", VISIBILITY);

    /** The families of each style that the sample has, empty or not, each style followed by its summary. */
    static List<Part> of(Sample<?> sample) {
        if (sample.info().kind().equals(RunInfo.EDITS)) {
            return Stream.concat(editFamilies(List.of(sample)).stream(), Stream.of(ALL))
                    .map(family -> new Part("", family))
                    .toList();
        }
        return styles(sample).stream()
                .flatMap(style -> Stream.concat(QUESTION_FAMILIES.stream(), Stream.of(MACRO))
                        .map(family -> new Part(style, family)))
                .toList();
    }

    static List<String> styles(Sample<?> sample) {
        return sample.slice().families().keySet().stream()
                .map(Part::style)
                .distinct()
                .sorted()
                .toList();
    }

    /** The paper's families, then ours where there are any. */
    static List<String> editFamilies(Collection<? extends Sample<?>> samples) {
        var families = new ArrayList<>(EDIT_FAMILIES);
        for (String ours : List.of("reorder", Outcome.MATCHED)) {
            if (samples.stream().anyMatch(sample -> sample.slice().families().containsKey(new Part("", ours)))) {
                families.add(ours);
            }
        }
        return families;
    }

    static String styleOf(Item item) {
        return item instanceof QuestionRow question ? question.style() : "";
    }

    /** The same part, but a summary over all its items where it was the mean of their families. */
    Part pooled() {
        return family.equals(MACRO) ? new Part(style, ALL) : this;
    }

    <O extends Outcome> Sample<O> in(Sample<O> sample) {
        return sample.narrowedTo(sample.slice().in(this));
    }

    Resampled score(Sample<?> sample) {
        return family.equals(MACRO)
                ? Resampled.meanOf(families().map(part -> part.score(sample)).toList())
                : in(sample).score();
    }

    double chance(Sample<?> sample) {
        return family.equals(MACRO)
                ? families().mapToDouble(part -> part.chance(sample)).average().orElseThrow()
                : in(sample).chance();
    }

    /** Adds the style, the family and how many of the sample's items they hold. */
    StudyRow describe(StudyRow row, Sample<?> sample) {
        return row.with(Columns.STYLE, style)
                .with(Columns.FAMILY, family)
                .with(Printout.N, in(sample).size());
    }

    private Stream<Part> families() {
        return QUESTION_FAMILIES.stream().map(one -> new Part(style, one));
    }
}
