package chartlayers.workbench;

/** The release, as in pom.xml. It is a constant because an annotation needs one. */
public final class Version {
    public static final String NUMBER = "0.1.0";

    private Version() {}
}
