package chartlayers.workbench.cli;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.CharxivScores;
import chartlayers.analyses.charxiv.JudgedRun;
import chartlayers.analyses.charxiv.Mode;
import chartlayers.analyses.store.Result;
import chartlayers.scenes.Json;
import chartlayers.workbench.charxiv.Charxiv;
import chartlayers.workbench.charxiv.CharxivTasks;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.runs.RunOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "charxiv",
        description = "Tests a model on CharXiv's real figures from papers.",
        subcommands = {
            CharxivCommand.Fetch.class,
            CharxivCommand.Prompts.class,
            CharxivCommand.Run.class,
            CharxivCommand.Judge.class,
            CharxivCommand.Stats.class
        })
final class CharxivCommand {
    private CharxivCommand() {}

    static final class Data {
        @Option(
                names = "--data",
                required = true,
                paramLabel = "FOLDER",
                description = "A copy of CharXiv's repository.")
        String folder = "";

        Charxiv open() {
            return Charxiv.open(folder);
        }
    }

    abstract static class Calling implements Callable<Integer> {
        @Mixin
        DecodingOptions decoding = new DecodingOptions();

        @Mixin
        ModelOptions settings = new ModelOptions();

        @Mixin
        ScheduleOptions schedule = new ScheduleOptions();
    }

    static final class Selection {
        @Mixin
        Data data = new Data();

        @Option(names = "--mode", paramLabel = "M", description = "reasoning (the default) or descriptive.")
        Mode mode = Mode.REASONING;

        @Option(names = "--split", paramLabel = "S", description = "val (the default), or test, which has no answers.")
        String split = CharxivData.VALIDATION;

        @Option(names = "--limit", paramLabel = "N", description = "Takes a seeded, stratified sample of the tasks.")
        @Nullable
        Integer limit;

        CharxivTasks tasks() {
            CharxivTasks tasks = data.open().tasks(mode, split);
            return limit == null ? tasks : tasks.limit(limit);
        }
    }

    @Command(
            name = "fetch",
            description = "Downloads CharXiv's repository from GitHub and its images from huggingface.co.")
    static final class Fetch implements Runnable {
        @Parameters(paramLabel = "FOLDER", description = "Where the copy goes.")
        String folder = "";

        @Override
        public void run() {
            System.out.println(Charxiv.fetch(folder) + " (its code is under Apache-2.0, its data under CC BY-SA 4.0)");
        }
    }

    @Command(name = "prompts", description = "Prints the prompts as JSON Lines. It needs no images.")
    static final class Prompts implements Runnable {
        @Mixin
        Selection selection = new Selection();

        @Option(names = "--response", paramLabel = "TEXT", description = "Adds the judge's prompt for this response.")
        @Nullable
        String response;

        @Override
        public void run() {
            CharxivTasks tasks = selection.tasks();
            (response == null ? tasks.prompts() : tasks.prompts(response))
                    .forEach(line -> System.out.println(Json.line(line)));
        }
    }

    @Command(name = "run", description = "Asks a model, and writes a gen- file. The same command again resumes.")
    static final class Run extends Calling {
        @Parameters(paramLabel = "OUT", description = "The run's folder.")
        String out = "";

        @Option(names = "--model", required = true, paramLabel = "SPEC", description = "The model to ask.")
        String spec = "";

        @Mixin
        Selection selection = new Selection();

        @Option(names = "--text-only", description = "Leaves the figures out.")
        boolean textOnly;

        @Option(names = "--tag", paramLabel = "KEY=VALUE", description = "Kept with the run, such as step=2000.")
        Map<String, String> tags = new HashMap<>();

        @Override
        public Integer call() {
            CharxivTasks tasks = selection.tasks().decoding(decoding.decoding(CharxivTasks.REPLY_TOKENS));
            try (var model = Specs.model(spec, settings.options())) {
                CharxivRun run = (textOnly ? tasks.textOnly() : tasks)
                        .ask(model, out, new RunOptions(null, tags, schedule.schedule()));
                System.out.println(run);
                return status(
                        run.unanswered(), "tasks got no reply", run.replies(), "the same command asks them again");
            }
        }
    }

    @Command(
            name = "judge",
            description = "Judges replies, and writes a scores- file. Again, it judges only what failed.")
    static final class Judge extends Calling {
        @Parameters(paramLabel = "OUT", description = "A run's folder, or a gen- file made elsewhere.")
        String out = "";

        @Option(names = "--judge", required = true, paramLabel = "SPEC", description = "The model that judges.")
        String spec = "";

        @Mixin
        Data data = new Data();

        @Override
        public Integer call() {
            Charxiv charxiv = data.open();
            try (var judge = Specs.model(spec, settings.options())) {
                JudgedRun judged =
                        charxiv.judge(out, judge, decoding.decoding(Charxiv.VERDICT_TOKENS), schedule.schedule());
                System.out.println(judged);
                judged.others()
                        .forEach(other -> System.out.println(
                                "Against " + other.folder().name() + ": " + judged.agreementWith(other)));
                return status(
                                judged.run().unanswered(),
                                "tasks have no reply to judge",
                                judged.run().replies(),
                                "the run command asks them again")
                        | status(
                                judged.failed(),
                                "verdicts failed",
                                judged.verdicts(),
                                "the same command judges them again");
            }
        }
    }

    @Command(name = "stats", description = "Prints the statistics of a scores- file.")
    static final class Stats implements Runnable {
        @Parameters(paramLabel = "SCORES.json", description = "Ours, or made elsewhere.")
        String file = "";

        @Mixin
        Data data = new Data();

        @Option(names = "--json", description = "Prints CharXiv's own stats- object instead of a table.")
        boolean json;

        @Option(
                names = "--against",
                paramLabel = "SCORES.json",
                description = "Prints the agreement with another judge's file instead.")
        @Nullable
        String other;

        @Override
        public void run() {
            Charxiv charxiv = data.open();
            CharxivScores scores = charxiv.stats(file);
            if (other != null) {
                var agreement = scores.agreementWith(charxiv.stats(other));
                System.out.print(json ? Json.pretty(agreement) : agreement + "\n");
            } else if (json) {
                System.out.print(Json.pretty(scores.json()));
            } else {
                Commands.print(scores.study());
            }
        }
    }

    private static int status(int unfinished, String what, List<? extends Result> rows, String advice) {
        if (unfinished > 0) {
            String first = rows.stream()
                    .filter(row -> !row.replied())
                    .map(row -> " (task " + row.id() + " " + row.status() + ")")
                    .findFirst()
                    .orElse("");
            System.err.println("chartlayers: " + unfinished + " " + what + first + "; " + advice);
        }
        return Math.min(unfinished, 1);
    }
}
