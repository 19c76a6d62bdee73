package chartlayers.analyses.scoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import chartlayers.analyses.UserCache;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.raster.Raster;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.sourceforge.tess4j.ITessAPI.TessBaseAPI;
import net.sourceforge.tess4j.ITessAPI.TessOcrEngineMode;
import net.sourceforge.tess4j.ITessAPI.TessPageSegMode;
import net.sourceforge.tess4j.TessAPI;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.tesseract.global.tesseract;
import org.jspecify.annotations.Nullable;

/** The OCR engine, from our own jars. A failure of it is thrown, never scored as an empty reading. */
final class Tesseract {
    private static final int DOTS_PER_INCH = 300;

    /** An engine takes ten times longer to start than to read, and serves one thread at a time. */
    private static final Queue<TessBaseAPI> IDLE = new ConcurrentLinkedQueue<>();

    private static @Nullable String languageFolder;

    /** @param confidence the mean over the words, from 0 to 100 */
    record Reading(String text, int confidence) {}

    private Tesseract() {}

    /** Reads a grey image. */
    static Reading read(Raster image) {
        TessBaseAPI idle = IDLE.poll();
        TessBaseAPI engine = idle == null ? start() : idle;
        TessAPI api = TessAPI.INSTANCE;
        byte[] levels = new byte[image.pixels().length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) image.pixels()[i];
        }
        api.TessBaseAPISetImage(engine, ByteBuffer.wrap(levels), image.width(), image.height(), 1, image.width());
        api.TessBaseAPISetSourceResolution(engine, DOTS_PER_INCH);
        Pointer text = api.TessBaseAPIGetUTF8Text(engine);
        if (text == null) {
            api.TessBaseAPIDelete(engine);
            throw new IllegalStateException("Tesseract failed on a crop, so these scores would be invalid");
        }
        var reading = new Reading(normalised(text.getString(0, UTF_8.name())), api.TessBaseAPIMeanTextConf(engine));
        api.TessDeleteText(text);
        api.TessBaseAPIClear(engine);
        IDLE.add(engine);
        return reading;
    }

    /** NFKC, with white space collapsed. */
    static String normalised(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("(?U)\\s+", " ")
                .strip();
    }

    private static TessBaseAPI start() {
        String folder = install();
        TessAPI api = TessAPI.INSTANCE;
        TessBaseAPI engine = api.TessBaseAPICreate();
        api.TessBaseAPISetVariable(engine, "debug_file", Platform.isWindows() ? "NUL" : "/dev/null");
        if (api.TessBaseAPIInit2(engine, folder, "eng", TessOcrEngineMode.OEM_LSTM_ONLY) != 0) {
            throw new IllegalStateException("Tesseract cannot start from " + folder + "; delete that folder");
        }
        api.TessBaseAPISetPageSegMode(engine, TessPageSegMode.PSM_SINGLE_BLOCK);
        api.TessBaseAPISetVariable(engine, "invert_threshold", "0"); // The ink is always dark.
        return engine;
    }

    /** Unpacks the library and the English model into the user's cache, and returns the model's folder. */
    private static synchronized String install() {
        if (languageFolder == null) {
            System.setProperty(
                    "org.bytedeco.javacpp.cachedir",
                    UserCache.resolve("javacpp").toString());
            // On Windows, Tess4J brings its own library.
            if (!Platform.isWindows()) {
                NativeLibrary.addSearchPath("tesseract", new File(Loader.load(tesseract.class)).getParent());
            }
            try {
                var model = requireNonNull(TessAPI.class.getResource("/tessdata/eng.traineddata"));
                languageFolder = requireNonNull(Loader.cacheResource(model).getParent());
            } catch (IOException e) {
                throw FileErrors.cannot("unpack Tesseract's model", e);
            }
        }
        return languageFolder;
    }
}
