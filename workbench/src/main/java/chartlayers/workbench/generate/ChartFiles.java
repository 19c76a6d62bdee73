package chartlayers.workbench.generate;

import static java.util.Objects.requireNonNull;

import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.raster.Raster;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes the files of one chart's folder, and hashes them. It uses streams, since an interrupt would close a channel. */
final class ChartFiles {
    private final Path benchmark;
    private final String chart;
    private final Fingerprint fingerprint = new Fingerprint();
    private final Set<Path> folders = new HashSet<>();
    private final List<String> names = new ArrayList<>();

    ChartFiles(Path benchmark, String chart) {
        this.benchmark = benchmark;
        this.chart = chart;
    }

    /** The path of the chart's own picture. */
    String image() {
        return StoredCharts.path(chart, StoredCharts.IMAGE);
    }

    /** Writes a PNG file and returns its path. Only a sheet's name may start with a digit. */
    String write(String name, Raster image) {
        return write(name, image.png());
    }

    /** Writes a file, in a subfolder if its name has one, and returns its path. */
    String write(String name, byte[] bytes) {
        Path file = benchmark.resolve(StoredCharts.path(chart, name));
        try {
            Path folder = requireNonNull(file.getParent());
            if (folders.add(folder)) {
                Files.createDirectories(folder);
            }
            try (var out = new FileOutputStream(file.toFile())) {
                out.write(bytes);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write " + file, e);
        }
        fingerprint.add(name, bytes);
        names.add(name);
        return StoredCharts.path(chart, name);
    }

    /** The files written so far, and their hash. */
    Written written() {
        return new Written(List.copyOf(names), fingerprint.hex());
    }

    /** A chart's files, by their names in its folder. */
    record Written(List<String> names, String hash) implements Serializable {
        /** Whether they are all still as they were written, which a power cut or a user may have changed. */
        boolean intact(Path benchmark, String chart) {
            var found = new Fingerprint();
            try {
                for (String name : names) {
                    found.add(name, benchmark.resolve(StoredCharts.path(chart, name)));
                }
            } catch (IOException unreadable) {
                return false;
            }
            return found.hex().equals(hash);
        }
    }
}
