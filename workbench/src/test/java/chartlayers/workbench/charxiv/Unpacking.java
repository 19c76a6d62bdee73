package chartlayers.workbench.charxiv;

import java.io.IOException;
import java.nio.file.Path;

/** The part of a fetch that needs no server, for tests in other packages. */
public final class Unpacking {
    private Unpacking() {}

    public static void unpack(Path archive, Path images) throws IOException {
        Fetch.unpack(archive, images);
    }
}
