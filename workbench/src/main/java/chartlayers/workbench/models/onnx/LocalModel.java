package chartlayers.workbench.models.onnx;

import chartlayers.workbench.models.Model;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A model on this machine. One reply keeps every core busy, so threads take turns. */
final class LocalModel implements Model {
    private final Blueprint blueprint;
    private final Map<String, String> identity;
    private final ReentrantLock turns = new ReentrantLock(true);
    private @Nullable Generator generator;

    LocalModel(Blueprint blueprint, Map<String, String> identity) {
        this.blueprint = blueprint;
        this.identity = Map.copyOf(identity);
    }

    @Override
    public Reply reply(Prompt prompt) {
        return generate(prompt).reply();
    }

    Generator.Generation generate(Prompt prompt) {
        try {
            turns.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
        try {
            if (generator == null) {
                generator = new Generator(blueprint);
            }
            return generator.generate(prompt);
        } finally {
            turns.unlock();
        }
    }

    @Override
    public Map<String, String> identity() {
        return identity;
    }

    /** Frees the memory. Another question would load the model again. */
    @Override
    public void close() {
        turns.lock();
        try {
            if (generator != null) {
                generator.close();
                generator = null;
            }
        } finally {
            turns.unlock();
        }
    }
}
