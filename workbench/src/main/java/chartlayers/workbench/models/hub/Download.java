package chartlayers.workbench.models.hub;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import chartlayers.workbench.progress.Progress;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpResponse.ResponseInfo;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One file of known size and hash. It goes on from where it broke off, and gets its name only once it is right. */
public final class Download {
    private static final int TRIES = 3;
    private static final long WORTH_A_BAR = 5_000_000;

    private final Web web;
    private final URI uri;
    private final String hash;
    private final long size;
    private volatile @Nullable IOException diskFault;

    Download(Web web, URI uri, String hash, long size) {
        this.web = web;
        this.uri = uri;
        this.hash = hash;
        this.size = size;
    }

    /** From any site, with no token. The hash is the content's SHA-256, or its SHA-1 as a git blob. */
    public static Download of(URI uri, String hash, long size) {
        Duration patience = Duration.ofSeconds(30);
        return new Download(new Web(uri, "", patience, patience), uri, hash, size);
    }

    /** Does nothing if {@code target} exists. A failure of the network is a {@link HubUnreachableException}. */
    public void to(Path target, String label) throws IOException {
        // The file's lock keeps other processes waiting, but not other threads.
        synchronized (Download.class) {
            if (Files.exists(target)) {
                return;
            }
            Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
            Path partial = Path.of(target + ".partial");
            try (var file = FileChannel.open(partial, CREATE, READ, WRITE)) {
                file.lock();
                if (Files.exists(target)) {
                    Files.deleteIfExists(partial);
                    return;
                }
                if (size < WORTH_A_BAR) {
                    complete(file, done -> {});
                } else {
                    try (var bar = Progress.start(label, Progress.Unit.BYTES, Math.min(file.size(), size), size)) {
                        complete(file, done -> bar.update(done, ""));
                    }
                }
                file.force(true);
                Files.move(partial, target, ATOMIC_MOVE);
            }
        }
    }

    private void complete(FileChannel file, LongConsumer progress) throws IOException {
        for (int tries = 1; ; tries++) {
            long had = file.size();
            IOException failure = had < size ? fetchRest(file, had, progress) : null;
            if (diskFault != null) {
                throw diskFault;
            }
            if (failure == null && isRight(file)) {
                return;
            }
            if (failure == null || file.size() > size) {
                file.truncate(0);
                failure = new IOException("what it sent does not match the file's size and hash");
            }
            if (tries == TRIES) {
                throw Web.unreachable(uri, failure);
            }
        }
    }

    private @Nullable IOException fetchRest(FileChannel file, long had, LongConsumer progress) {
        try {
            int status = web.get(uri, had, reply -> writer(reply, file, had, progress))
                    .statusCode();
            return hasContent(status) ? null : new IOException("it answered " + status);
        } catch (IOException e) {
            return e;
        }
    }

    private BodySubscriber<Void> writer(ResponseInfo reply, FileChannel file, long had, LongConsumer progress) {
        if (!hasContent(reply.statusCode())) {
            return BodySubscribers.discarding();
        }
        // A server that does not do ranges sends it all again.
        long[] position = {reply.statusCode() == 206 ? had : 0};
        return BodySubscribers.ofByteArrayConsumer(chunk -> chunk.map(ByteBuffer::wrap)
                .ifPresent(bytes -> {
                    try {
                        while (bytes.hasRemaining()) {
                            position[0] += file.write(bytes, position[0]);
                        }
                    } catch (IOException e) {
                        diskFault = e;
                        throw new UncheckedIOException(e);
                    }
                    if (position[0] > size) {
                        throw new IllegalStateException("more than the file's size");
                    }
                    progress.accept(position[0]);
                }));
    }

    private static boolean hasContent(int status) {
        return status == 200 || status == 206;
    }

    @SuppressWarnings("deprecation") // SHA-1 is git's choice.
    private boolean isRight(FileChannel file) throws IOException {
        var hasher = hash.length() == 64
                ? Hashing.sha256().newHasher()
                : Hashing.sha1().newHasher().putString("blob " + size + "\0", US_ASCII);
        long length = Channels.newInputStream(file.position(0)).transferTo(Funnels.asOutputStream(hasher));
        return length == size && hasher.hash().toString().equals(hash);
    }
}
