package chartlayers.workbench.exchange;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.filtering;
import static java.util.stream.Collectors.summarizingDouble;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.images.LastImage;
import chartlayers.analyses.scoring.EditTarget;
import chartlayers.analyses.scoring.Normalisation;
import chartlayers.analyses.scoring.PixelScores;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.Result;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.loop.Job;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/** Scores the rows of a manifest. A row with a bad image is not thrown but reported, so that all of them are found. */
record ScoreJob(Normalisation normalisation) implements Job<ScoreJob.Triple, ScoreJob.Scored> {
    /** Three absolute paths, and the batch in which they are worked. */
    record Triple(String id, String batch, String input, String reference, String prediction) implements Keyed {}

    /** Has scores if it has no faults. */
    record Scored(String id, List<String> faults, @Nullable PixelScores scores) implements Result {
        @Override
        public String status() {
            return faults.isEmpty() ? OK : Result.failed(faults.get(0));
        }
    }

    @Override
    public String title() {
        return "Scoring";
    }

    @Override
    public Class<Scored> rowType() {
        return Scored.class;
    }

    @Override
    public String chartOf(Triple item) {
        return item.batch;
    }

    /** A batch has one input, and rows that share a reference come together. */
    @Override
    public void work(List<Triple> items, Consumer<Scored> done) {
        var inputs = new LastImage();
        var pairFaults = new ArrayList<String>();
        EditTarget target = null;
        for (int i = 0; i < items.size(); i++) {
            Interrupts.check();
            Triple item = items.get(i);
            if (i == 0 || !item.reference.equals(items.get(i - 1).reference)) {
                pairFaults.clear();
                target = target(item, inputs, pairFaults);
            }
            var faults = new ArrayList<>(pairFaults);
            PixelScores scores = scores(target, Path.of(item.prediction), faults);
            done.accept(new Scored(item.id, faults, scores));
        }
    }

    @Override
    public Collector<Scored, ?, String> summary() {
        return filtering(
                Scored::replied,
                collectingAndThen(
                        summarizingDouble(row -> row.scores == null ? 0 : row.scores.miou()),
                        miou -> miou.getCount() == 0
                                ? ""
                                : String.format(Locale.ROOT, "mIoU %.1f", miou.getAverage())));
    }

    private static @Nullable EditTarget target(Triple item, LastImage inputs, List<String> faults) {
        Raster input = noting(faults, "input ", () -> inputs.read(Path.of(item.input)));
        Raster reference = noting(faults, "reference ", () -> Images.read(Path.of(item.reference)));
        return input == null || reference == null
                ? null
                : noting(faults, item.reference + ": ", () -> new EditTarget(input, reference));
    }

    private @Nullable PixelScores scores(@Nullable EditTarget target, Path prediction, List<String> faults) {
        if (target == null) {
            noting(faults, "prediction ", () -> Images.with(prediction, Raster::width));
            return null;
        }
        return noting(
                faults,
                "prediction ",
                () -> Images.with(
                        prediction, image -> target.score(image, normalisation).scores()));
    }

    private static <T> @Nullable T noting(List<String> faults, String subject, Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (InputException e) {
            faults.add(subject + e.getMessage());
            return null;
        }
    }
}
