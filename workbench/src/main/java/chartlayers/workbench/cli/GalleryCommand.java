package chartlayers.workbench.cli;

import chartlayers.scenes.paradigms.Gallery;
import chartlayers.scenes.paradigms.Paradigms;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "gallery", description = "Draws a contact sheet of generated charts.")
final class GalleryCommand implements Runnable {
    @Parameters(paramLabel = "FILE.png", description = "Where to write.")
    String file = "";

    @Option(names = "--paradigm", paramLabel = "P", description = "Only this paradigm; may be repeated.")
    List<String> paradigms = new ArrayList<>();

    @Option(names = "--charts-per-paradigm", paramLabel = "N", description = "By default, 1.")
    int count = 1;

    @Option(names = "--seed", paramLabel = "S", description = "The first chart's seed; by default, 0.")
    long seed;

    @Override
    public void run() {
        var chosen = paradigms.isEmpty()
                ? Paradigms.ALL
                : paradigms.stream().map(Paradigms::named).toList();
        System.out.println(Gallery.of(chosen, count, seed).save(file));
    }
}
