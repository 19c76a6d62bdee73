package chartlayers.scenes.dsl;

import java.util.function.UnaryOperator;

/** The changes to a panel that building and editing share. */
final class Facets {
    private Facets() {}

    static Facet series(Facet facet, String id, UnaryOperator<Series> change) {
        return everySeries(facet, each -> each.id().equals(id) ? change.apply(each) : each);
    }

    static Facet everySeries(Facet facet, UnaryOperator<Series> change) {
        return Copy.with(facet, "series", facet.series().stream().map(change).toList());
    }

    static Scene every(Scene scene, UnaryOperator<Facet> change) {
        return Copy.with(scene, "facets", scene.facets().stream().map(change).toList());
    }

    static Scene one(Scene scene, int facet, UnaryOperator<Facet> change) {
        check(scene, facet);
        return Copy.with(
                scene,
                "facets",
                Copy.set(scene.facets(), facet, change.apply(scene.facets().get(facet))));
    }

    static Scene placement(Scene scene, int facet, String component, Object value) {
        check(scene, facet);
        Layout layout = scene.resolved();
        Placement changed = Copy.with(layout.facets().get(facet), component, value);
        return Copy.with(scene, "layout", Copy.with(layout, "facets", Copy.set(layout.facets(), facet, changed)));
    }

    private static void check(Scene scene, int facet) {
        if (facet < 0 || facet >= scene.facets().size()) {
            throw Stage.SCENE.mistake(scene + " has no panel " + facet + "; they count from 0 to "
                    + (scene.facets().size() - 1));
        }
    }
}
