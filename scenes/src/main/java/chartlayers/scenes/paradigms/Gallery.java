package chartlayers.scenes.paradigms;

import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.ContactSheet;
import chartlayers.scenes.raster.Raster;
import java.util.LinkedHashMap;
import java.util.List;

/** Contact sheets of generated charts, to judge a paradigm by eye. */
public final class Gallery {
    private static final int MAX_CHARTS = 200;

    private Gallery() {}

    /** One chart of each of the benchmark's paradigms. */
    public static Raster of() {
        return of(Paradigms.ALL, 1, 0);
    }

    /** A paradigm's charts for the seeds from 0. */
    public static Raster of(Paradigm paradigm, int count) {
        return of(List.of(paradigm), count, 0);
    }

    /** So many charts of each paradigm at half size, for the seeds from one onwards, each under its name and seed. */
    public static Raster of(List<Paradigm> paradigms, int count, long seed) {
        long total = (long) count * paradigms.size();
        if (total < 1 || total > MAX_CHARTS) {
            throw new InputException("a gallery holds 1 to " + MAX_CHARTS + " charts, not " + total);
        }
        var pictures = new LinkedHashMap<String, Raster>();
        for (Paradigm paradigm : paradigms) {
            for (int i = 0; i < count; i++) {
                pictures.put(
                        paradigm + ", seed " + (seed + i),
                        ContactSheet.shrunk(paradigm.scene(seed + i).raster(), 2));
            }
        }
        return ContactSheet.of(pictures, (int) Math.min(total, total > 15 ? 4 : 3), 1);
    }
}
