package chartlayers.workbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.workbench.shell.Repl;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;

/** The entry point. With no arguments it opens the REPL, without paying for the command-line parser. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        System.exit(args.length == 0 ? Repl.run() : Commands.execute(args));
    }
}
