package chartlayers.workbench.shell.display;

/** Where the user is looking. */
@FunctionalInterface
public interface Screen {
    void show(View view);

    /** Shows the value of an expression, which a notebook numbers. */
    default void showResult(View view) {
        show(view);
    }
}
