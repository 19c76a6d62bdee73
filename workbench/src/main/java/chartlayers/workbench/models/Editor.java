package chartlayers.workbench.models;

import chartlayers.scenes.raster.Raster;

/** A function from an image and an instruction to an image. Threads and failures are as for a {@link Model}. */
@FunctionalInterface
public interface Editor extends Backend {
    Raster edit(Raster image, String instruction);
}
