package chartlayers.workbench.models.onnx;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** One ONNX file, loaded and ready to run. */
public final class Graph implements AutoCloseable {
    // Native code does not see an interrupt, so it runs here while the caller waits and watches for one.
    private static final ExecutorService RUNNERS = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("onnx-%d").build());

    private final Path file;
    private final OrtSession session;
    private final Map<String, TensorInfo> inputs;
    private final Map<String, TensorInfo> outputs;

    private Graph(Path file, OrtSession session) throws OrtException {
        this.file = file;
        this.session = session;
        inputs = tensors(session.getInputInfo());
        outputs = tensors(session.getOutputInfo());
    }

    /** Loads a file by the path given, since its weights are found by name beside it. */
    public static Graph open(Path file, Device device) {
        return load(file, null, device);
    }

    /** Loads a changed copy of a file's bytes, with the weights that lie beside the file. */
    public static Graph open(Path file, byte[] rewritten, Device device) {
        return load(file, rewritten, device);
    }

    private static Graph load(Path file, byte @Nullable [] rewritten, Device device) {
        var runtime = NativeLibraries.runtime();
        try (var options = new OrtSession.SessionOptions()) {
            options.disablePerSessionThreads();
            // Planned per input shape, these patterns would pile up over prompts of many lengths.
            options.setMemoryPatternOptimization(false);
            if (device == Device.CUDA) {
                addCuda(options);
            }
            if (rewritten == null) {
                return new Graph(file, ExitGate.through(() -> runtime.createSession(file.toString(), options)));
            }
            options.addConfigEntry(
                    "session.model_external_initializers_file_folder_path",
                    file.toAbsolutePath().toFile().getParent());
            return new Graph(file, ExitGate.through(() -> runtime.createSession(rewritten, options)));
        } catch (OrtException e) {
            throw new InputException("cannot load " + file + " on the " + device + " device: " + reason(e), e);
        }
    }

    private static void addCuda(OrtSession.SessionOptions options) {
        try {
            options.addCUDA();
            // It then warns of any operator that it leaves to the CPU.
            options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING);
        } catch (OrtException e) {
            throw new InputException("device cuda was asked for, but CUDA cannot be used here: " + reason(e), e);
        }
    }

    /** The declared inputs, in order. A dimension that is not fixed is -1. */
    public Map<String, TensorInfo> inputs() {
        return inputs;
    }

    /** The declared outputs, in order. */
    public Map<String, TensorInfo> outputs() {
        return outputs;
    }

    /** Runs it, stopping early if this thread is interrupted. The caller closes the inputs and the result. */
    OrtSession.Result run(Map<String, OnnxTensor> given) {
        Interrupts.check();
        try (var options = new OrtSession.RunOptions()) {
            var running = CompletableFuture.supplyAsync(() -> runNatively(given, options), RUNNERS);
            try {
                return running.get();
            } catch (InterruptedException e) {
                options.setTerminate(true);
                running.thenAccept(OrtSession.Result::close)
                        .exceptionally(stopped -> null)
                        .join();
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
        } catch (ExecutionException | OrtException e) {
            throw new IllegalStateException(file + " failed: " + reason(e), e);
        }
    }

    private OrtSession.Result runNatively(Map<String, OnnxTensor> given, OrtSession.RunOptions options) {
        try {
            return ExitGate.through(options, () -> session.run(given, options));
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return file.toString();
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, TensorInfo> tensors(Map<String, NodeInfo> nodes) {
        var tensors = new LinkedHashMap<String, TensorInfo>();
        nodes.forEach((name, node) -> tensors.put(name, (TensorInfo) node.getInfo()));
        return Collections.unmodifiableMap(tensors);
    }

    private static String reason(Exception e) {
        return String.valueOf(Throwables.getRootCause(e).getMessage()).strip().replaceAll("\\s+", " ");
    }
}
