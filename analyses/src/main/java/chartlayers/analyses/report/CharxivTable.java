package chartlayers.analyses.report;

import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.CharxivScores;
import chartlayers.analyses.charxiv.JudgedRun;
import chartlayers.analyses.charxiv.Mode;
import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.studies.Study;
import chartlayers.analyses.studies.StudyRow;
import chartlayers.analyses.tables.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** CharXiv's scores beside the layer scores of the same model under the same condition. */
final class CharxivTable {
    private CharxivTable() {}

    static Study of(ReportedRuns runs) {
        var study = Study.titled("CharXiv and layer accuracy (%)");
        for (CharxivRun run : runs.charxiv()) {
            List<JudgedRun> verdicts = run.judged();
            if (verdicts.isEmpty()) {
                study.note(run.folder().name() + " has not been judged yet.");
            }
            Optional<QuestionRun> layers = runs.answers().stream()
                    .filter(other -> other.sameModel(run.info())
                            && other.info().condition().equals(run.info().condition())
                            && !other.info().rotated())
                    .max(Comparator.comparing((QuestionRun other) ->
                                    other.info().tags().equals(run.info().tags()))
                            .thenComparing(QuestionRun::size));
            for (JudgedRun judged : verdicts) {
                CharxivScores scores = judged.scores();
                StudyRow row = StudyRow.of("model", label(run.info(), scores))
                        .with("mode", run.mode().toString())
                        .with("judge", judged.judge())
                        .with("CharXiv", scores.overall())
                        .with("failed", scores.failed());
                if (run.mode() == Mode.DESCRIPTIVE) {
                    row = row.with("floor", scores.floor());
                    study.note("The floor is what replying \"Not Applicable\" to everything scores.");
                }
                study.add(row.with("layer run", layers.map(QuestionRun::label).orElse("none"))
                        .with("named macro", macro(layers, "named"))
                        .with("twin macro", macro(layers, "twin")));
            }
        }
        return study.note("Failed verdicts count as 0. CharXiv is by Wang et al., NeurIPS 2024.")
                .build();
    }

    private static String label(RunInfo info, CharxivScores scores) {
        var caveats = new ArrayList<String>();
        if (info.baseline()) {
            caveats.add("baseline");
        }
        if (!info.condition().equals(RunInfo.IMAGE)) {
            caveats.add(info.condition());
        }
        if (!scores.complete()) {
            caveats.add("unfinished: " + scores.overall().n() + " of " + info.items());
        }
        return Words.qualified(info.modelName(), caveats);
    }

    private static Estimate macro(Optional<QuestionRun> run, String style) {
        return run.flatMap(some ->
                        Studies.accuracy(some).only(style).rows().stream().findAny())
                .map(row -> row.estimate("macro"))
                .orElse(Estimate.NO_DATA);
    }
}
