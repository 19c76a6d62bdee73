package chartlayers.workbench.models;

import chartlayers.scenes.raster.Raster;
import java.util.Map;

/** A function from an image and an instruction to an image. Threads and failures are as for a {@link Model}. */
@FunctionalInterface
public interface Editor extends AutoCloseable {
    Raster edit(Raster image, String instruction);

    /** What decides the images, such as name, steps and seed. It has a {@code name}, and never a key. */
    default Map<String, String> identity() {
        return Map.of();
    }

    /** How many requests are worth having in flight when the user does not say. */
    default int jobs() {
        return 1;
    }

    @Override
    default void close() {}
}
