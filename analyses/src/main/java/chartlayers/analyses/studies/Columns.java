package chartlayers.analyses.studies;

/** The names of columns that several studies have. */
final class Columns {
    static final String RUN = "run";
    static final String STYLE = "style";
    static final String FAMILY = "family";
    static final String GROUP = "group";
    static final String ACCURACY = "accuracy";
    static final String MIOU = "mIoU";
    static final String DIFFERENCE = "difference";

    private Columns() {}
}
