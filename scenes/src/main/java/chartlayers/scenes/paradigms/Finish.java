package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.BOTTOM;
import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.TOP;
import static chartlayers.scenes.dsl.Dsl.UPPER_RIGHT;
import static chartlayers.scenes.dsl.Dsl.caption;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.note;
import static chartlayers.scenes.dsl.Dsl.source;
import static chartlayers.scenes.dsl.Dsl.subtitle;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Position;
import chartlayers.scenes.dsl.Remark;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Theme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Turns a recipe's bare chart into one fit to publish: varies its theme, gives it a subtitle, footnotes, a legend and a
 * note, and takes away any label that cannot be read. A chart that cannot be mended is rolled again.
 */
final class Finish {
    private static final int ROLLS = 40;
    private static final List<String> NOTES =
            List.of("Provisional figures", "Figures are rounded", "Subject to revision", "Unaudited data");

    private Finish() {}

    static Scene of(Paradigm.Recipe recipe, Brief first) {
        Brief brief = first;
        for (int roll = 1; roll <= ROLLS; roll++) {
            Scene bare = withLegend(dressed(recipe.scene(brief), brief), brief);
            Dice dice = brief.dice();
            String note = dice.pick(
                    "note words",
                    !rates(bare) && dice.chance("own note", 0.75)
                            ? brief.topic().notes()
                            : NOTES);
            Optional<Scene> sound = (dice.chance("note", 0.65)
                            ? Legibility.mended(bare.add(note(note).anywhere(dice.bits("note place"))))
                            : Optional.<Scene>empty())
                    .or(() -> Legibility.mended(bare));
            if (sound.isPresent()) {
                return sound.get();
            }
            brief = new Brief(first.dice().of("roll", roll), first.theme(), first.topic(), first.settings());
        }
        throw new InputException("no legible chart of " + first.topic() + " came of the settings " + first.settings());
    }

    /** A topic's notes are about what it counts, so they do not suit a chart of ratings. */
    private static boolean rates(Scene scene) {
        Facet facet = scene.facets().get(0);
        return facet.coordinates() == Coordinates.POLAR && facet.has(Mark.AREA);
    }

    private static Scene dressed(Scene scene, Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        var remarks = new ArrayList<Remark>();
        if (dice.chance("subtitle", 0.45)) {
            remarks.add(subtitle(dice.pick(
                    "subtitle words",
                    List.of(
                            "Based on " + topic.source(),
                            scene.title().startsWith(topic.subject())
                                    ? "Annual review"
                                    : topic.subject() + ", annual review",
                            "Results of the " + (brief.year() + 1) + " review",
                            "Latest available figures"))));
        }
        if (dice.chance("caption", 0.2)) {
            String scope = dice.pick(
                    "caption words",
                    List.of(
                            ", as reported to the study.",
                            ": a summary of the main results.",
                            ", with each " + topic.groups().noun() + " shown separately."));
            remarks.add(caption("Figure " + dice.between("figure", 1, 9) + ". " + topic.subject() + scope));
        }
        if (dice.chance("source", 0.5)) {
            remarks.add(
                    source(dice.pick("source words", List.of("Source: ", "Data: ")) + topic.source() + " (simulated)"));
        }
        // A recipe's own subtitle gives its units, so it stays.
        return scene.theme(varied(brief.theme(), dice))
                .topic(topic.name())
                .add(remarks)
                .add(scene.remarks());
    }

    private static Theme varied(Theme theme, Dice dice) {
        var palette = new ArrayList<>(theme.palette());
        Collections.rotate(
                palette, dice.chance("own palette", 0.4) ? 0 : -dice.between("first colour", 1, palette.size() - 1));
        boolean dark = theme.background().dark();
        Theme other = dice.pick(
                "ramp",
                Theme.ALL.stream()
                        .filter(each -> each.background().dark() == dark)
                        .toList());
        Theme.Grid grid = dice.chance("own grid", 0.7)
                ? theme.grid()
                : dice.pick("grid", List.of(Theme.Grid.VALUES, Theme.Grid.BOTH));
        return theme.palette(palette)
                .ramp(dice.chance("own ramp", 0.6) ? theme.ramp() : other.ramp())
                .grid(grid)
                .size(dice.between("text size", 14, 17))
                .barWidth(Numbers.rounded(theme.barWidth() + dice.uniform("bar width", -0.06, 0.06), 2));
    }

    /** A legend that is to go inside takes a corner where it hides nothing, or else stays outside. */
    private static Scene withLegend(Scene scene, Brief brief) {
        if (!scene.legend().shown()) {
            return scene;
        }
        Dice dice = brief.dice();
        String title = dice.chance("legend title", 0.55) ? scene.legend().title() : "";
        if (scene.facets().size() == 1 && dice.chance("legend inside", 0.45)) {
            Scene inside = scene.add(legend(UPPER_RIGHT).titled(title)).pinned();
            Drawing rest = inside.withoutLegend().drawing();
            for (Position corner : dice.shuffled("corners", Position.CORNERS)) {
                if (Legibility.clear(rest, inside.withLegend(corner).resolved().legend())) {
                    return scene.add(legend(corner).titled(title));
                }
            }
        }
        return scene.add(legend(dice.pick("legend side", List.of(RIGHT, RIGHT, TOP, BOTTOM)))
                .titled(title));
    }
}
