package chartlayers.workbench.models.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import chartlayers.analyses.UserCache;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.Supplier;
import java.util.jar.JarEntry;

/** The one door to ONNX Runtime and to DJL's tokenizer: both are kept off the network and unpacked into our cache. */
final class NativeLibraries {
    private static final String ROOT = "ai/onnxruntime/native/";
    private static final Supplier<OrtEnvironment> RUNTIME = Suppliers.memoize(NativeLibraries::startRuntime);

    private NativeLibraries() {}

    static OrtEnvironment runtime() {
        return RUNTIME.get();
    }

    /** To be called before DJL is touched, which otherwise reports to its makers and looks for GPU downloads. */
    static void confineTokenizers() {
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("RUST_FLAVOR", "cpu");
        System.setProperty("ENGINE_CACHE_DIR", UserCache.resolve("native").toString());
    }

    static boolean builtForCuda() {
        return OrtEnvironment.class.getResource(
                        "/" + ROOT + platform() + System.mapLibraryName("onnxruntime_providers_cuda"))
                != null;
    }

    private static OrtEnvironment startRuntime() {
        try {
            System.setProperty("onnxruntime.native.path", unpackRuntime().toString());
            // This loads the library, which the options below need and do not load themselves.
            OrtEnvironment.getAvailableProviders();
            try (var threads = new OrtEnvironment.ThreadingOptions()) {
                // One pool for all graphs, which take turns; the JVM's count of cores respects a container's limits.
                threads.setGlobalIntraOpNumThreads(Runtime.getRuntime().availableProcessors());
                threads.setGlobalInterOpNumThreads(1);
                // A thread that spins while it waits takes the core from the one that it waits for, if cores are short.
                threads.setGlobalSpinControl(false);
                // Every failure reaches us as an exception, so its own log would only repeat it.
                var runtime =
                        OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL, "chartlayers", threads);
                runtime.setTelemetry(false);
                keepUntilExit();
                return runtime;
            }
        } catch (IOException e) {
            throw FileErrors.cannot("unpack ONNX Runtime", e);
        } catch (OrtException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot start ONNX Runtime: " + e.getMessage(), e);
        }
    }

    /**
     * ONNX Runtime's shutdown hook frees its environment even under a running graph, which turns Ctrl-C into a crash.
     * The native environment counts its users, so we take a second handle that is never given back. It comes from the
     * native method, since every constructor adds a hook for its own handle.
     */
    private static void keepUntilExit() throws ReflectiveOperationException {
        var api = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("ortApiHandle");
        var create = OrtEnvironment.class.getDeclaredMethod("createHandle", long.class, int.class, String.class);
        api.setAccessible(true);
        create.setAccessible(true);
        create.invoke(null, api.getLong(null), OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL.getValue(), "chartlayers");
    }

    private static Path unpackRuntime() throws IOException {
        String inside = ROOT + platform();
        var library = OrtEnvironment.class.getResource("/" + inside + System.mapLibraryName("onnxruntime"));
        if (library == null) {
            throw new InputException(
                    "local models need ONNX Runtime, which has no build for " + System.getProperty("os.name") + " on "
                            + System.getProperty("os.arch") + "; serve the model and use openai:MODEL@BASE_URL");
        }
        var jar = ((JarURLConnection) library.openConnection()).getJarFile();
        String release = Path.of(jar.getName()).toFile().getName().replace(".jar", "");
        return CachedFolder.of(UserCache.resolve("native").resolve(release).resolve(platform()), folder -> {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.matches(inside + "[^/]+")) {
                    try (var bytes = jar.getInputStream(entry)) {
                        Files.copy(bytes, folder.resolve(name.substring(inside.length())));
                    }
                }
            }
        });
    }

    private static String platform() {
        String system = System.getProperty("os.name");
        return (system.startsWith("Mac") ? "osx" : system.startsWith("Windows") ? "win" : "linux")
                + (System.getProperty("os.arch").equals("aarch64") ? "-aarch64/" : "-x64/");
    }
}
