package chartlayers.workbench.models.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/** Arrays to tensors and back. A tensor holds native memory until it is closed; no shape at all makes a scalar. */
public final class Tensors {
    private Tensors() {}

    public static OnnxTensor of(float[] values, long... shape) {
        return made(() -> OnnxTensor.createTensor(NativeLibraries.runtime(), FloatBuffer.wrap(values), shape));
    }

    public static OnnxTensor of(long[] values, long... shape) {
        return made(() -> OnnxTensor.createTensor(NativeLibraries.runtime(), LongBuffer.wrap(values), shape));
    }

    public static OnnxTensor of(int[] values, long... shape) {
        return made(() -> OnnxTensor.createTensor(NativeLibraries.runtime(), IntBuffer.wrap(values), shape));
    }

    static OnnxTensor of(ByteBuffer bytes, OnnxJavaType type, long[] shape) {
        return made(() -> OnnxTensor.createTensor(NativeLibraries.runtime(), bytes, shape, type));
    }

    /** A copy of a tensor of floats, of full or half precision. */
    public static float[] floats(OnnxValue tensor) {
        return ((OnnxTensor) tensor).getFloatBuffer().array();
    }

    private interface Maker {
        OnnxTensor make() throws OrtException;
    }

    private static OnnxTensor made(Maker maker) {
        try {
            return maker.make();
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        }
    }
}
