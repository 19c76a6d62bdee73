package chartlayers.workbench.cli;

import chartlayers.analyses.studies.Studies;
import chartlayers.workbench.exchange.Import;
import chartlayers.workbench.runs.Selection;
import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Takes back replies or edited images as a run. Select the items as for export.")
final class ImportCommand implements Runnable {
    @Mixin
    ItemOptions items;

    @Parameters(
            index = "1",
            paramLabel = "SOURCE",
            description = "JSON Lines or CSV with id and response, or a folder of images named by id.")
    Path source;

    @Option(
            names = {"--model", "--editor"},
            paramLabel = "NAME",
            description = "What made them; by default, SOURCE's name.")
    @Nullable
    String maker;

    @Option(names = "--text-only", description = "The replies were given without the image.")
    boolean textOnly;

    @Mixin
    KindOptions kinds;

    @Mixin
    NamingOptions naming;

    @Mixin
    ScheduleOptions schedule;

    @Override
    public void run() {
        Selection selection = kinds.narrow(items.selection()).options(naming.options(schedule.schedule()));
        selection = textOnly ? selection.textOnly() : selection;
        String name = Objects.requireNonNullElse(
                maker, MoreFiles.getNameWithoutExtension(source.toAbsolutePath().normalize()));
        Commands.print(
                Files.isDirectory(source)
                        ? Studies.editors(Import.images(selection, name, source))
                        : Studies.accuracy(Import.replies(selection, name, source)));
    }
}
