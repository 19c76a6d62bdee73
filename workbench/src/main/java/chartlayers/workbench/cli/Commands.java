package chartlayers.workbench.cli;

import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.studies.Study;
import chartlayers.scenes.InputException;
import chartlayers.workbench.Version;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands, and how their failures reach the user: one message, and status 2 for bad usage or input. */
@Command(
        name = "chartlayers",
        version = "ChartLayers " + Version.NUMBER,
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true)
public final class Commands {
    private static final int BAD_INPUT = 2;
    private static final int FAILED = 1;

    private static final List<Class<?>> ALL = List.of(
            DemoCommand.class,
            GenerateCommand.class,
            RunCommand.class,
            EditCommand.class,
            ScoreCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            ReportCommand.class,
            RewordCommand.class,
            AuditCommand.class,
            GalleryCommand.class,
            CharxivCommand.class,
            ScriptCommand.class,
            KernelCommand.class);

    private Commands() {}

    /** Runs a command line and returns its exit status. */
    public static int execute(String... args) {
        var commands = new CommandLine(new Commands());
        needed(args).forEach(commands::addSubcommand);
        commands.getCommandSpec()
                .usageMessage()
                .description("Tests how well models see and edit charts. With no command, opens the workbench.")
                .footer(
                        "",
                        "The launcher also takes: build [cuda] [spark], jshell, classpath.",
                        "CHARTLAYERS_JAVA_OPTIONS goes to the JVM, such as -Xmx1g.");
        try {
            return commands.setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((e, words) -> report(misuse(e), BAD_INPUT))
                    .setExecutionExceptionHandler((e, command, parsed) -> report(e))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            return report(
                    "out of memory in a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB; raise it, as by CHARTLAYERS_JAVA_OPTIONS=-Xmx4g, or use fewer --jobs",
                    FAILED);
        }
    }

    /** Prints a table, fitted to the terminal if one is watching. */
    static void print(Study study) {
        Integer columns = Integer.getInteger("chartlayers.columns");
        System.out.println(columns == null ? study : study.printout().text(columns));
    }

    /** 0 if every item got a reply, however poor. Otherwise it says how to go on. */
    static int statusOf(Run run) {
        return statusOf(run.folder(), run.results());
    }

    static int statusOf(RunFolder folder, List<? extends Result> results) {
        System.err.println("Stored in " + folder.path());
        return Result.shortfall(results).map(message -> report(message, FAILED)).orElse(0);
    }

    /** Reading a command's annotations takes time, so a command that is named is the only one read. */
    private static List<Class<?>> needed(String[] args) {
        var named = ALL.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        return named.isEmpty() ? ALL : named;
    }

    private static String misuse(ParameterException e) {
        var parts = new ArrayList<>(List.of(String.valueOf(e.getMessage())));
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            parts.add("did you mean " + unmatched.getSuggestions().get(0) + "?");
        }
        return String.join("; ", parts) + " (see "
                + e.getCommandLine().getCommandSpec().qualifiedName() + " --help)";
    }

    private static int report(Exception e) {
        if (e instanceof InputException || e instanceof InvalidPathException) {
            return report(String.valueOf(e.getMessage()), BAD_INPUT);
        }
        if (Boolean.getBoolean("chartlayers.debug")) {
            System.err.println(ExceptionUtils.getStackTrace(e));
        }
        boolean explained =
                e instanceof UncheckedIOException || e.getClass().getName().startsWith("chartlayers.");
        return report(explained ? String.valueOf(e.getMessage()) : e.toString(), FAILED);
    }

    private static int report(String message, int status) {
        System.err.println("chartlayers: " + message);
        return status;
    }
}
