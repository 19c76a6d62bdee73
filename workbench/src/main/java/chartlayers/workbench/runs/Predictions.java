package chartlayers.workbench.runs;

import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.scoring.ReferenceRow;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.ImageEditor;
import chartlayers.workbench.models.NoReplyException;
import com.google.common.io.MoreFiles;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Where an edit run's images come from. */
sealed interface Predictions extends Serializable {
    ScoreRow score(EditRow edit, EditScorer scorer, KeptImages images);

    record OfEditor(ImageEditor editor) implements Predictions {
        @Override
        public ScoreRow score(EditRow edit, EditScorer scorer, KeptImages images) {
            try {
                return images.score(edit, "png", scorer, () -> {
                    // A copy, since the scorer needs the input again and a user's lambda may paint on it.
                    Raster input = scorer.input(edit);
                    Raster copy = new Raster(
                            input.width(), input.height(), input.pixels().clone());
                    return editor.edit(copy, edit.instruction()).png();
                });
            } catch (NoReplyException e) {
                return scorer.failed(edit, String.valueOf(e.getMessage()));
            }
        }
    }

    /** Its images are not kept, since they can be made again. */
    record OfReference(ReferenceRow row) implements Predictions {
        @Override
        public ScoreRow score(EditRow edit, EditScorer scorer, KeptImages images) {
            return scorer.score(edit, row.image(scorer, edit));
        }
    }

    /** Images made elsewhere, as absolute paths by id. */
    record OfFiles(Map<String, String> files) implements Predictions {
        @Override
        public ScoreRow score(EditRow edit, EditScorer scorer, KeptImages images) {
            Path file = Path.of(Objects.requireNonNull(files.get(edit.id())));
            String ending = MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
            return images.score(edit, ending.isEmpty() ? "image" : ending, scorer, () -> Files.readAllBytes(file));
        }
    }
}
