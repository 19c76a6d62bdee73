package chartlayers.workbench.models.onnx;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import chartlayers.scenes.InputException;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A {@code tokenizer.json}. It never cuts or pads, and adds no start or end token. */
public final class Tokenizer implements AutoCloseable {
    private final HuggingFaceTokenizer tokenizer;

    private Tokenizer(HuggingFaceTokenizer tokenizer) {
        this.tokenizer = tokenizer;
    }

    public static Tokenizer open(Path file) {
        return load(file, MoreFiles.asByteSource(file));
    }

    /** From the bytes of a {@code tokenizer.json} that was made out of the files at {@code origin}. */
    public static Tokenizer open(Path origin, byte[] json) {
        return load(origin, ByteSource.wrap(json));
    }

    private static Tokenizer load(Path file, ByteSource source) {
        NativeLibraries.confineTokenizers();
        try (var json = source.openStream()) {
            return new Tokenizer(HuggingFaceTokenizer.newInstance(
                    json, Map.of("truncation", "false", "padding", "false", "addSpecialTokens", "false")));
        } catch (IOException | RuntimeException e) {
            throw new InputException("cannot load the tokenizer " + file + ": " + e, e);
        }
    }

    /** The ids of a text. A special token that is spelled out in it becomes that token. */
    public long[] encode(String text) {
        return tokenizer.encode(text).getIds();
    }

    /** The text of some ids, without the special tokens. */
    public String decode(long[] ids) {
        return tokenizer.decode(ids, true);
    }

    @Override
    public void close() {
        tokenizer.close();
    }
}
