package chartlayers.workbench.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.workbench.shell.display.Screen;
import chartlayers.workbench.shell.display.View;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.dflib.jjava.jupyter.channels.ReplyEnvironment;
import org.dflib.jjava.jupyter.messages.ContentType;
import org.dflib.jjava.jupyter.messages.publish.PublishDisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishExecuteResult;
import org.dflib.jjava.jupyter.messages.publish.PublishStream;
import org.dflib.jjava.jupyter.messages.publish.PublishStream.StreamType;
import org.jspecify.annotations.Nullable;

/**
 * Sends what a cell prints and displays, in order. Printed text is gathered for a moment first, since ZeroMQ drops
 * messages when a loop prints faster than the client reads.
 */
final class CellOutput implements Screen {
    private static final int GATHER_MILLIS = 100;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private StreamType stream = StreamType.OUT;
    private @Nullable ReplyEnvironment cell;
    private int count;

    /** Later output belongs to this request, or to nobody. */
    synchronized void attach(@Nullable ReplyEnvironment request, int executionCount) {
        flush();
        cell = request;
        count = executionCount;
    }

    PrintStream out() {
        return printer(StreamType.OUT);
    }

    PrintStream err() {
        return printer(StreamType.ERR);
    }

    @Override
    public void show(View view) {
        if (view instanceof View.Stack stack) {
            stack.parts().forEach(this::show);
        } else {
            publish(new PublishDisplayData(Bundles.of(view)));
        }
    }

    @Override
    public void showResult(View view) {
        if (view instanceof View.Stack) {
            show(view);
        } else {
            publish(new PublishExecuteResult(count, Bundles.of(view)));
        }
    }

    synchronized <T extends ContentType<T>> void publish(T content) {
        flush();
        if (cell != null) {
            cell.publish(content);
        }
    }

    synchronized void flush() {
        if (printed.size() > 0) {
            var text = new PublishStream(stream, printed.toString(UTF_8));
            printed.reset();
            publish(text);
        }
    }

    private synchronized void print(StreamType to, byte[] bytes, int offset, int length) {
        if (to != stream) {
            flush();
            stream = to;
        }
        if (printed.size() == 0) {
            CompletableFuture.delayedExecutor(GATHER_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(this::flush);
        }
        printed.write(bytes, offset, length);
    }

    private PrintStream printer(StreamType to) {
        var sink = new OutputStream() {
            @Override
            public void write(int single) {
                write(new byte[] {(byte) single}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                print(to, bytes, offset, length);
            }
        };
        return new PrintStream(sink, false, UTF_8);
    }
}
