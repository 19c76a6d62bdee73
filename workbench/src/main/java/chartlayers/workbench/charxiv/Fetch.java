package chartlayers.workbench.charxiv;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.Json;
import chartlayers.workbench.models.hub.Download;
import chartlayers.workbench.models.hub.Hub;
import com.google.common.io.ByteStreams;
import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Where a copy of CharXiv comes from: the files of one commit, each checked against its hash, and the images of the
 * data set. A file that is there already is left alone, so fetching again goes on from where it stopped.
 */
record Fetch(String url, List<Pinned> files) {
    static final int MOST_IMAGES = 20_000;
    static final long MOST_IMAGE_BYTES = 64L << 20;
    static final long MOST_BYTES = 4L << 30;

    /** The hash is git's. */
    record Pinned(String path, String hash, long size) {}

    static Fetch pinned() {
        return Json.resource("workbench/charxiv-files.json", Fetch.class);
    }

    void into(Path folder, Hub hub) {
        if (Files.isRegularFile(folder)) {
            throw new InputException(folder + " is a file, not a folder");
        }
        try {
            for (Pinned file : files) {
                Download.of(URI.create(url + "/" + file.path), file.hash, file.size)
                        .to(folder.resolve(file.path), file.path);
            }
            unpack(
                    hub.dataSetFile("princeton-nlp/CharXiv", "images.zip", MOST_BYTES),
                    folder.resolve(CharxivData.IMAGES));
        } catch (IOException e) {
            throw FileErrors.cannot("write in " + folder, e);
        }
    }

    static void unpack(Path archive, Path images) throws IOException {
        try (var zip = open(archive)) {
            Map<String, ZipEntry> figures = figures(zip);
            StoredFiles.removePartials(Files.createDirectories(images));
            for (var figure : figures.entrySet()) {
                Interrupts.check();
                if (!Files.exists(images.resolve(figure.getKey()))) {
                    StoredFiles.publish(images.resolve(figure.getKey()), file -> copy(zip, figure.getValue(), file));
                }
            }
        } catch (ZipException | EOFException e) {
            throw damaged(archive.toString(), e);
        }
    }

    /** Java reads the whole list of entries into one array, before they can be counted. */
    private static ZipFile open(Path archive) throws IOException {
        try {
            return new ZipFile(archive.toFile());
        } catch (OutOfMemoryError listTooLong) {
            throw tooManyEntries(archive.toString());
        }
    }

    private static InputException tooManyEntries(String archive) {
        return new InputException(archive + " is over the limit of " + MOST_IMAGES + " entries");
    }

    /** The entries that are figures, by file name. The whole list is checked before anything is written. */
    private static Map<String, ZipEntry> figures(ZipFile zip) {
        if (zip.size() > MOST_IMAGES) {
            throw tooManyEntries(zip.getName());
        }
        var figures = new TreeMap<String, ZipEntry>();
        long total = 0;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            List<String> parts = List.of(entry.getName().split("[/\\\\]", -1));
            if (parts.contains("..") || parts.get(0).matches("|\\w:")) {
                throw new InputException(
                        zip.getName() + " has an entry that points outside the folder: " + Json.line(entry.getName()));
            }
            String name = parts.get(parts.size() - 1);
            if (name.matches("\\d{1,9}\\.jpg")) {
                total += entry.getSize();
                if (entry.getSize() > MOST_IMAGE_BYTES || total > MOST_BYTES) {
                    throw new InputException(zip.getName() + " unpacks to more than " + (MOST_IMAGE_BYTES >> 20)
                            + " MiB an image or " + (MOST_BYTES >> 30) + " GiB in all, at " + name);
                }
                figures.put(name, entry);
            }
        }
        if (figures.isEmpty()) {
            throw new InputException(zip.getName() + " holds no figures");
        }
        return figures;
    }

    /** No more than the size that the entry claims, which is what the limits were checked against. */
    private static void copy(ZipFile zip, ZipEntry entry, FileChannel file) throws IOException {
        try (var in =
                new CheckedInputStream(ByteStreams.limit(zip.getInputStream(entry), entry.getSize()), new CRC32())) {
            in.transferTo(Channels.newOutputStream(file));
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName() + " does not match its checksum");
            }
        } catch (ZipException | EOFException e) {
            throw damaged(zip.getName(), e);
        }
    }

    private static InputException damaged(String archive, IOException cause) {
        return new InputException(archive + " is damaged: " + cause.getMessage(), cause);
    }
}
