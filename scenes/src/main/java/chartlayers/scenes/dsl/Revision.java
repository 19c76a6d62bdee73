package chartlayers.scenes.dsl;

import java.util.function.UnaryOperator;

/** The changes to a panel that building and editing share. */
final class Revision {
    private Revision() {}

    static Facet series(Facet facet, String id, UnaryOperator<Series> change) {
        return everySeries(facet, each -> each.id().equals(id) ? change.apply(each) : each);
    }

    static Facet everySeries(Facet facet, UnaryOperator<Series> change) {
        return Copy.with(facet, "series", facet.series().stream().map(change).toList());
    }

    static Scene everyFacet(Scene scene, UnaryOperator<Facet> change) {
        return Copy.with(scene, "facets", scene.facets().stream().map(change).toList());
    }

    static Scene placement(Scene scene, int facet, String component, Object value) {
        Layout layout = scene.resolved();
        Placement changed = Copy.with(layout.facets().get(facet), component, value);
        return Copy.with(scene, "layout", Copy.with(layout, "facets", Copy.set(layout.facets(), facet, changed)));
    }
}
