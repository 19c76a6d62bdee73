package chartlayers.workbench.generate;

import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Theme;
import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.paradigms.Topic;
import chartlayers.scenes.questions.Wordings;
import java.io.Serializable;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The paradigms, themes, topics and wordings that only the test split may have. */
record HoldOut(Map<String, SortedSet<String>> byKind) implements Serializable {
    static final HoldOut NOTHING = new HoldOut(Map.of());

    private static final List<String> KINDS = List.of("paradigm", "theme", "topic", "wording");

    /** How many scenes of each paradigm are searched for a topic that is not built in. */
    private static final int SCENES_SEARCHED = 200;

    /** With more, each given as {@code kind=name,name}. */
    HoldOut and(String... things) {
        var more = new TreeMap<String, SortedSet<String>>();
        byKind.forEach((kind, names) -> more.put(kind, new TreeSet<>(names)));
        for (String thing : things) {
            String[] parts = thing.split("\\s*[=:]\\s*", 2);
            if (parts.length < 2 || !KINDS.contains(parts[0]) || parts[1].isBlank()) {
                throw new InputException("cannot hold out \"" + thing + "\"; give KIND=NAME, such as paradigm=radar,"
                        + " where KIND is one of " + String.join(", ", KINDS));
            }
            more.computeIfAbsent(parts[0], kind -> new TreeSet<>()).addAll(List.of(parts[1].split("\\s*,\\s*", -1)));
        }
        return new HoldOut(more);
    }

    Set<String> paradigms() {
        return of("paradigm");
    }

    Set<String> wordings() {
        return of("wording");
    }

    /** Whether a chart is left out, being of a held-out paradigm and not of the test split. */
    boolean bars(Plan.Slot slot) {
        return !slot.split().equals(Plan.TEST) && paradigms().contains(slot.paradigm());
    }

    /** Whether a scene's theme or topic is held out. */
    boolean covers(Scene scene) {
        return of("theme").contains(scene.theme().name())
                || (scene.topic() != null && of("topic").contains(scene.topic()));
    }

    /** The paradigm choosing among the other themes and topics, where it has any. */
    Paradigm avoidedBy(Paradigm paradigm) {
        return paradigm.themes(rest("theme", paradigm.themes())).topics(rest("topic", paradigm.topics()));
    }

    /** Refuses a name that the plan does not have, and holding out all of a kind. */
    void check(Plan plan) {
        known("paradigm", plan.paradigms().stream().map(Paradigm::name).toList());
        known("theme", Theme.names());
        known("wording", Wordings.names());
        Wordings.without(wordings());
        if (!of("topic").isEmpty()) {
            var topics = new TreeSet<>(Topic.names());
            for (int number = 0;
                    number < Math.min(plan.charts(), SCENES_SEARCHED) && !topics.containsAll(of("topic"));
                    number++) {
                for (Paradigm paradigm : plan.paradigms()) {
                    Optional.ofNullable(paradigm.scene(plan.dice(paradigm.name(), number))
                                    .topic())
                            .ifPresent(topics::add);
                }
            }
            known("topic", topics);
        }
    }

    private void known(String kind, Collection<String> names) {
        for (String name : of(kind)) {
            if (!names.contains(name)) {
                throw new InputException(
                        "no " + kind + " \"" + name + "\" to hold out; there are " + NearMiss.among(name, names));
            }
        }
        if (of(kind).containsAll(names)) {
            throw new InputException("every " + kind + " is held out, which leaves nothing to train on");
        }
    }

    private List<String> rest(String kind, List<String> names) {
        var rest = names.stream().filter(name -> !of(kind).contains(name)).toList();
        return rest.isEmpty() ? names : rest;
    }

    private Set<String> of(String kind) {
        return byKind.getOrDefault(kind, Collections.emptySortedSet());
    }
}
