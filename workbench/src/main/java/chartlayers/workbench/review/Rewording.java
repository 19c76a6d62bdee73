package chartlayers.workbench.review;

import static java.util.stream.Collectors.toMap;

import chartlayers.analyses.answers.AnswerParser;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.TextRow;
import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.RunLoop;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.review.Reworded.Proposal;
import chartlayers.workbench.runs.Runs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Has a language model reword questions and instructions into a new benchmark. A rewording must pass fixed rules on its
 * values, names and choices, and then the model's own check that it means the same. Every reply is stored as it comes.
 */
public record Rewording(BenchmarkFolder source, Vlm model, List<String> splits, Decoding decoding, Schedule schedule) {
    public static final Decoding DECODING = Auditor.DECODING;

    private static final String REPLIES = "rewording";
    private static final String REWORD = Request.template("reword.txt");
    private static final String CHECK = Request.template("check.txt");
    private static final List<String> MANNERS = List.of(
            "plain and everyday", "formal and precise", "brief", "conversational", "different in its structure");

    /** Rewords the test split. */
    public static Rewording of(BenchmarkFolder source, Vlm model) {
        return new Rewording(source, model, List.of("test"), DECODING, Schedule.DEFAULT);
    }

    /** Rewords these splits, or {@code all}. The items of any other keep their words. */
    public Rewording split(String... names) {
        return new Rewording(source, model, List.of(names), decoding, schedule);
    }

    /** Writes the new benchmark. If it is stopped, the same call goes on from there. */
    public Reworded into(String folder) {
        Path target = Path.of(folder);
        List<Wording> wordings = wordings();
        if (!RunLoop.isVacant(target) && !Files.isDirectory(target.resolve(REPLIES))) {
            throw new InputException(target + " holds other files; name a new folder for the reworded benchmark");
        }
        if (target.toAbsolutePath()
                .normalize()
                .startsWith(source.path().toAbsolutePath().normalize())) {
            throw new InputException(target + " is inside the benchmark; name a folder outside it");
        }
        try (var lock = RunLoop.lock(target)) {
            try {
                return reword(wordings, target);
            } catch (RuntimeException stop) {
                // Stopped before its first reply, as by a wrong address, it leaves nothing behind.
                target.resolve(REPLIES).toFile().delete();
                lock.discardIfVacant();
                throw stop;
            }
        }
    }

    private Reworded reword(List<Wording> wordings, Path target) {
        var rewording = new RequestJob("Rewording", source, model, decoding, null);
        var checking = new RequestJob("Checking", source, model, decoding, null);
        var replies = ask(rewording, target.resolve(REPLIES).resolve("proposals"), REWORD, wordings, Map.of());
        var proposed = new HashMap<Wording, String>();
        replies.forEach((wording, reply) -> proposed.put(wording, Faithfulness.wordingIn(reply)));
        List<Wording> lawful = wordings.stream()
                .filter(wording -> Faithfulness.fault(wording, proposed.getOrDefault(wording, ""))
                        .isEmpty())
                .toList();
        var checks = ask(checking, target.resolve(REPLIES).resolve("checks"), CHECK, lawful, proposed);

        var proposals = new ArrayList<Proposal>();
        var accepted = new HashMap<Wording, String>();
        Set<Wording> taken = new HashSet<>(wordings);
        for (Wording wording : wordings) {
            String text = proposed.getOrDefault(wording, "");
            String verdict = Faithfulness.fault(wording, text)
                    .orElseGet(() -> verdict(
                            checks.getOrDefault(wording, ""),
                            new Wording(wording.chart(), text, wording.choices()),
                            taken));
            if (verdict.equals(Reworded.ACCEPTED)) {
                accepted.put(wording, text);
            }
            proposals.add(new Proposal(wording.chart(), wording.kind(), wording.text(), text, verdict));
        }
        return new Reworded(RewordedCopy.write(source, target, model, accepted), List.copyOf(proposals));
    }

    private static String verdict(String check, Wording reworded, Set<Wording> taken) {
        if (AnswerParser.OURS.parse(check, List.of("Yes", "No")).orElse(1) != 0) {
            return "meaning not confirmed";
        }
        // Two items of one chart with the same words would have two right answers.
        return taken.add(reworded) ? Reworded.ACCEPTED : "another item's words";
    }

    private List<Wording> wordings() {
        List<? extends Item> items = Stream.concat(source.questions().stream(), source.edits().stream())
                .toList();
        List<String> present =
                items.stream().map(Item::split).distinct().sorted().toList();
        for (String split : splits) {
            if (!split.equals("all") && !present.contains(split)) {
                throw new InputException(
                        "this benchmark has no split \"" + split + "\"; it has " + String.join(", ", present));
            }
        }
        return items.stream()
                .filter(item -> splits.contains("all") || splits.contains(item.split()))
                .map(Wording::of)
                .distinct()
                .toList();
    }

    /** Each wording's reply. The next step depends on them all, so a request that failed stops the work here. */
    private Map<Wording, String> ask(
            RequestJob job, Path folder, String template, List<Wording> wordings, Map<Wording, String> proposed) {
        if (wordings.isEmpty()) {
            return Map.of();
        }
        var byId = new HashMap<String, Wording>();
        var requests = new ArrayList<Request>();
        for (Wording wording : wordings) {
            String id = wording.id();
            var values = Map.of(
                    "kind", wording.kind(),
                    "manner", new Dice(decoding.seed()).pick(id, MANNERS),
                    "text", wording.text(),
                    "new", proposed.getOrDefault(wording, ""));
            byId.put(id, wording);
            requests.add(new Request(id, wording.chart(), null, Request.fill(template, values)));
        }
        var settings = Map.of(
                "prompt",
                template,
                "split",
                String.join(",", splits.stream().sorted().toList()));
        List<TextRow> rows = Runs.drive(
                        folder,
                        job.info(REPLIES, settings, requests.size()),
                        job,
                        requests,
                        schedule.preferring(model.jobs()))
                .results(TextRow.class);
        Result.shortfall(rows).ifPresent(message -> {
            throw new NoReplyException(message);
        });
        return rows.stream().collect(toMap(row -> byId.get(row.id()), TextRow::whole));
    }
}
