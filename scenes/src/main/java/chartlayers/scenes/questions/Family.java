package chartlayers.scenes.questions;

import java.util.List;

/** One family's candidates on one chart, the preferred ones of each group first. */
interface Family {
    String name();

    List<Candidate> named();

    List<Candidate> twins();
}
