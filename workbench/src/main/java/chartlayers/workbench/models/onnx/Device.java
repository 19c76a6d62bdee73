package chartlayers.workbench.models.onnx;

import chartlayers.scenes.InputException;
import chartlayers.workbench.models.Options;
import java.util.Locale;

/** Where a local model runs. One that cannot be had is an error, never a quiet fall back on the other. */
public enum Device {
    CPU,
    CUDA;

    /** The {@code device} setting, the CPU by default. Nothing is loaded. */
    public static Device of(Options options) {
        String name = options.text("device").orElse("cpu");
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "cpu" -> CPU;
            case "cuda" -> {
                if (!NativeLibraries.builtForCuda()) {
                    throw new InputException(
                            "device cuda needs ONNX Runtime's GPU build: run ./chartlayers build cuda first");
                }
                yield CUDA;
            }
            default -> throw new InputException("the device must be cpu or cuda, not \"" + name + "\"");
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
