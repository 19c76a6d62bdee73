package chartlayers.analyses.images;

import chartlayers.scenes.raster.Raster;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads images for one thread and keeps the latest, since consecutive items often share one. */
public final class LastImage {
    private @Nullable Path file;
    private @Nullable Raster image;

    /** As {@link Images#read}. */
    public Raster read(Path next) {
        if (image == null || !next.equals(file)) {
            image = Images.read(next);
            file = next;
        }
        return image;
    }
}
