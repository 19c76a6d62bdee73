package chartlayers.analyses;

/** The user's home folder, in paths that no shell has seen. */
public final class HomeFolder {
    private HomeFolder() {}

    /** The path with the home folder in place of the tilde of a leading {@code ~/}. */
    public static String expand(String path) {
        return path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }
}
