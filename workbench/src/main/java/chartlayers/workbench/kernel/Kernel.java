package chartlayers.workbench.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.InputException;
import chartlayers.workbench.Version;
import chartlayers.workbench.progress.Progress;
import chartlayers.workbench.shell.Completions;
import chartlayers.workbench.shell.Failure;
import chartlayers.workbench.shell.Session;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.dflib.jjava.jupyter.channels.JupyterConnection;
import org.dflib.jjava.jupyter.channels.ShellChannel;
import org.dflib.jjava.jupyter.channels.ShellReplyEnvironment;
import org.dflib.jjava.jupyter.kernel.BaseKernel;
import org.dflib.jjava.jupyter.kernel.JupyterIO;
import org.dflib.jjava.jupyter.kernel.KernelConnectionProperties;
import org.dflib.jjava.jupyter.kernel.LanguageInfo;
import org.dflib.jjava.jupyter.kernel.ReplacementOptions;
import org.dflib.jjava.jupyter.kernel.comm.CommManager;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.kernel.display.Renderer;
import org.dflib.jjava.jupyter.kernel.util.StringStyler;
import org.dflib.jjava.jupyter.messages.Header;
import org.dflib.jjava.jupyter.messages.Message;
import org.dflib.jjava.jupyter.messages.MessageType;
import org.dflib.jjava.jupyter.messages.publish.PublishError;
import org.dflib.jjava.jupyter.messages.publish.PublishExecuteInput;
import org.dflib.jjava.jupyter.messages.reply.ErrorReply;
import org.dflib.jjava.jupyter.messages.reply.ExecuteReply;
import org.dflib.jjava.jupyter.messages.request.ExecuteRequest;
import org.dflib.jjava.jupyter.messages.request.HistoryRequest;
import org.dflib.jjava.jupyter.messages.request.KernelInfoRequest;
import org.jspecify.annotations.Nullable;
import org.zeromq.ZMQ;

/** A Jupyter kernel: the REPL's session, with a notebook for its screen. */
public final class Kernel extends BaseKernel {
    private final CellOutput output = new CellOutput();
    private final Session session = new Session(output, Session.Mode.INTERACTIVE);
    private final CompletableFuture<Object> ended = new CompletableFuture<>();
    private final JupyterConnection connection;
    private int count;

    private Kernel(JupyterConnection connection) {
        super(
                KernelSpec.NAME,
                Version.NUMBER,
                new LanguageInfo.Builder("java")
                        .version(String.valueOf(Runtime.version().feature()))
                        .mimetype("text/x-java")
                        .fileExtension(".jsh")
                        .pygments("java")
                        .codemirror("java")
                        .build(),
                List.of(),
                null,
                new JupyterIO(UTF_8),
                new CommManager(),
                new Renderer(),
                null,
                null,
                false,
                new StringStyler.Builder().build());
        this.connection = connection;
    }

    /** Serves on the ports of a connection file, until Jupyter shuts the kernel down or itself ends. */
    public static void serve(Path connectionFile) {
        var kernel = new Kernel(connect(connectionFile));
        System.setOut(kernel.output.out());
        System.setErr(kernel.output.err());
        Progress.showOn(() -> new CellProgress(kernel.output));
        kernel.becomeHandlerForConnection(kernel.connection);
        kernel.connection.connect();
        ProcessHandle.current()
                .parent()
                .filter(parent -> String.valueOf(parent.pid()).equals(System.getenv("JPY_PARENT_PID")))
                .ifPresent(jupyter -> {
                    var unused = jupyter.onExit().thenAccept(kernel.ended::complete);
                });
        kernel.ended.join();
    }

    private static JupyterConnection connect(Path file) {
        try {
            KernelConnectionProperties ports = KernelConnectionProperties.parse(Files.readString(file));
            if (ports == null || !"tcp".equals(ports.getTransport())) {
                throw new InputException(file + " is not a Jupyter connection file for the tcp transport");
            }
            return new JupyterConnection(ports);
        } catch (IOException | JsonParseException | GeneralSecurityException e) {
            throw new InputException("cannot use " + file + " as a Jupyter connection file: " + e, e);
        }
    }

    @Override
    public @Nullable Object evalRaw(String source) {
        session.run(source);
        // Jupyter, not a cell, decides when the kernel ends.
        session.takeExit();
        return null;
    }

    @Override
    protected synchronized void handleExecuteRequest(ShellReplyEnvironment reply, Message<ExecuteRequest> message) {
        ExecuteRequest request = message.getContent();
        reply.setBusyDeferIdle();
        if (!request.isSilent()) {
            count += request.shouldStoreHistory() ? 1 : 0;
            reply.publish(new PublishExecuteInput(request.getCode(), count));
        }
        output.attach(request.isSilent() ? null : reply, count);
        try {
            evalRaw(request.getCode());
            output.flush();
            reply.reply(new ExecuteReply(count, Map.of()));
        } catch (Failure failure) {
            fail(reply, failure, request.shouldStopOnError() && !request.isSilent());
        }
    }

    private void fail(ShellReplyEnvironment reply, Failure failure, boolean stop) {
        var lines = new ArrayList<>(failure.lines());
        lines.set(0, "\033[31m" + lines.get(0) + "\033[0m");
        output.publish(new PublishError(failure.name(), failure.getMessage(), lines));
        // What is waiting was sent before the client could know of the error.
        var shell = (ShellChannel) reply.getShell();
        var waiting = new ArrayList<Message<?>>();
        while (stop && (shell.getEvents() & ZMQ.Poller.POLLIN) != 0) {
            waiting.add(shell.readMessage());
        }
        var error = new ErrorReply(failure.name(), failure.getMessage(), lines);
        error.setExecutionCount(count);
        reply.replyError(ExecuteReply.MESSAGE_TYPE.error(), error);
        reply.resolveDeferrals();
        waiting.forEach(message -> answerAfterError(connection.prepareReplyEnv(shell, message), message));
    }

    /** As in Python, the cells queued behind one that fails are not run. */
    private <T> void answerAfterError(ShellReplyEnvironment reply, Message<T> message) {
        MessageType<T> type = message.getHeader().getType();
        if (message.getContent() instanceof ExecuteRequest) {
            reply.setBusyDeferIdle();
            send(reply, MessageType.EXECUTE_REPLY, Map.of("status", "aborted"));
        } else if (connection.getHandler(type) != null) {
            connection.getHandler(type).handle(reply, message);
        }
        reply.resolveDeferrals();
    }

    @Override
    public @Nullable DisplayData inspect(String code, int at, boolean extraDetail) {
        return session.describe(code, offset(code, at), true)
                .map(DisplayData::new)
                .orElse(null);
    }

    @Override
    public ReplacementOptions complete(String code, int at) {
        Completions found = session.complete(code, offset(code, at));
        return new ReplacementOptions(found.options(), code.codePointCount(0, found.start()), at);
    }

    /** Jupyter counts code points. */
    private static int offset(String code, int codePoints) {
        return code.offsetByCodePoints(0, Math.min(codePoints, code.codePointCount(0, code.length())));
    }

    @Override
    public String isComplete(String code) {
        return session.isComplete(code) ? IS_COMPLETE_YES : "    ";
    }

    /** Clients keep their own history, but wait for an answer. */
    @Override
    protected void handleHistoryRequest(ShellReplyEnvironment reply, Message<HistoryRequest> message) {
        reply.setBusyDeferIdle();
        send(reply, MessageType.HISTORY_REPLY, Map.of("status", "ok", "history", List.of()));
    }

    @Override
    protected void handleKernelInfoRequest(ShellReplyEnvironment reply, Message<KernelInfoRequest> message) {
        reply.setBusyDeferIdle();
        send(
                reply,
                MessageType.KERNEL_INFO_REPLY,
                Map.of(
                        "status", "ok",
                        "protocol_version", Header.PROTOCOL_VERISON,
                        "implementation", getName(),
                        "implementation_version", getVersion(),
                        "language_info", getLanguageInfo(),
                        "banner", "ChartLayers " + getVersion() + ". Type help() for topics.",
                        "help_links", List.of()));
    }

    /** For the replies whose classes in the library lack the status that the protocol requires. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    private static void send(ShellReplyEnvironment reply, MessageType<?> type, Map<String, ?> content) {
        reply.reply(new Message(reply.getContext(), type, content));
    }

    @Override
    public void interrupt() {
        session.interrupt();
    }

    @Override
    public void onShutdown(boolean restarting) {
        session.interrupt();
        // The reply has yet to leave.
        var unused = ended.completeOnTimeout("shut down", 200, TimeUnit.MILLISECONDS);
    }
}
