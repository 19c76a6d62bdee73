package chartlayers.analyses.store;

import java.io.Serializable;

/** A row of a stored table. The components of its record are the table's columns, in snake_case. */
public interface Keyed extends Serializable {
    String id();
}
