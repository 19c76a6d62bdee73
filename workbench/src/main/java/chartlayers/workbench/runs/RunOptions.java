package chartlayers.workbench.runs;

import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.Schedule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a user says of a run beside its identity.
 *
 * @param name of its folder; null makes one from the identity
 */
public record RunOptions(@Nullable String name, Map<String, String> tags, Schedule schedule) {
    public static final RunOptions DEFAULT = new RunOptions(null, Map.of(), Schedule.DEFAULT);

    public RunOptions {
        if (name != null && !name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} ._@=+-]{0,99}")) {
            throw new InputException("a run's name starts with a letter or digit, and has at most 100 of them, spaces"
                    + " and . _ @ = + -; \"" + name + "\" does not");
        }
        tags = Map.copyOf(tags);
    }

    RunOptions withName(String newName) {
        return new RunOptions(newName, tags, schedule);
    }

    RunOptions withTag(String key, String value) {
        var more = new HashMap<>(tags);
        more.put(key, value);
        return new RunOptions(name, more, schedule);
    }

    RunOptions withSchedule(Schedule newSchedule) {
        return new RunOptions(name, tags, newSchedule);
    }
}
