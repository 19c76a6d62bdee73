package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.images.LastImage;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.scenes.InputException;
import chartlayers.scenes.edits.DecoyMask;
import chartlayers.scenes.edits.DecoyMask.Outcome;
import chartlayers.scenes.raster.Raster;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives a benchmark's edits all their scores: pixels, OCR, and order or binding kept. Make one for each chart, on one
 * thread: it decodes the input that the chart's edits share once.
 */
public final class EditScorer {
    private final BenchmarkFolder benchmark;
    private final Normalisation normalisation;
    private final LastImage inputs = new LastImage();
    private final LastImage references = new LastImage();

    public EditScorer(BenchmarkFolder benchmark) {
        this(benchmark, Normalisation.CENTRE);
    }

    public EditScorer(BenchmarkFolder benchmark, Normalisation normalisation) {
        this.benchmark = benchmark;
        this.normalisation = normalisation;
    }

    /** The image that an editor is given. */
    public Raster input(EditRow edit) {
        return inputs.read(benchmark.file(edit.input()));
    }

    public Raster reference(EditRow edit) {
        return references.read(benchmark.file(edit.reference()));
    }

    /** The scores of an image of any size. {@link ScoreRow#from} adds where it is stored and how long it took. */
    public ScoreRow score(EditRow edit, Raster prediction) {
        ScoredEdit scored = compare(edit, prediction);
        PixelScores scores = scored.scores();
        Optional<OcrCheck.Score> words = ocrCheck(edit).map(test -> test.score(scored.prediction()));
        return new ScoreRow(
                edit.id(),
                Result.OK,
                scores.miou(),
                scores.editAccuracy(),
                scores.preservationAccuracy(),
                scores.ssim(),
                scores.ssimNoEdit(),
                words.map(OcrCheck.Score::exact).orElse(null),
                words.map(OcrCheck.Score::nes).orElse(null),
                outcome(edit.orderDecoy(), scored),
                outcome(edit.bindingDecoy(), scored),
                null,
                prediction.width(),
                prediction.height(),
                null);
    }

    /** The same for an image in a file, which however large waits its turn for memory. */
    public ScoreRow score(EditRow edit, Path prediction) {
        return Images.with(prediction, image -> score(edit, image));
    }

    /** The row of a request that got no image: 0 on every score that the edit has, so that no denominator shrinks. */
    public ScoreRow failed(EditRow edit, String cause) {
        Double ocr = ocrCheck(edit).isPresent() ? 0.0 : null;
        String notMade = Outcome.NOT_MADE.toString();
        return new ScoreRow(
                edit.id(),
                Result.failed(cause),
                0,
                0,
                0,
                0,
                new EditTarget(input(edit), reference(edit)).ssimNoEdit(),
                ocr,
                ocr,
                edit.orderDecoy() == null ? null : notMade,
                edit.bindingDecoy() == null ? null : notMade,
                null,
                null,
                null,
                null);
    }

    /** The pixel scores and the picture of an image. */
    public ScoredEdit compare(EditRow edit, Raster prediction) {
        return new EditTarget(input(edit), reference(edit)).score(Images.opaque(prediction), normalisation);
    }

    /** The image that a run's editor returned for its item at an index; nothing where the request failed. */
    public Optional<Raster> prediction(EditRun run, int index) {
        ScoreRow row = run.results().get(index);
        if (!row.replied()) {
            return Optional.empty();
        } else if (row.prediction() != null) {
            return Optional.of(Images.read(benchmark.file(row.prediction())));
        }
        return Optional.of(ReferenceRow.parse(run.info().spec())
                .orElseThrow(() -> new InputException("run " + run.name() + " has no image for " + row.id()))
                .image(this, run.edits().get(index)));
    }

    /** Scores a run's item at an index again, with this scorer's normalisation. */
    public ScoreRow rescore(EditRun run, int index) {
        ScoreRow row = run.results().get(index);
        return prediction(run, index)
                .map(image -> score(run.edits().get(index), image).from(row.prediction(), row.seconds()))
                .orElse(row);
    }

    private Optional<OcrCheck> ocrCheck(EditRow edit) {
        if (edit.ocr() == null) {
            return Optional.empty();
        }
        return edit.ocr().equals("changed") && edit.text() != null
                ? OcrCheck.ofChanged(input(edit), reference(edit), edit.text())
                : OcrCheck.ofKept(input(edit), reference(edit));
    }

    private @Nullable String outcome(@Nullable String decoy, ScoredEdit scored) {
        if (decoy == null) {
            return null;
        }
        Path file = benchmark.file(decoy);
        return DecoyMask.of(scored.reference(), Images.read(file))
                .orElseThrow(() -> new InputException(file + " is no decoy: it hardly differs from the reference"))
                .judge(scored.input(), scored.prediction())
                .toString();
    }
}
