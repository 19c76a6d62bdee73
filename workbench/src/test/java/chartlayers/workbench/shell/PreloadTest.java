package chartlayers.workbench.shell;

import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.Resources;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreloadTest {
    private static final String PRELOAD = Resources.text("workbench/preload.jsh");

    @Test
    void itIsOnlyImports() {
        assertThat(PRELOAD.lines()).allMatch(line -> line.matches("|//.*|import [^;]+;"));
    }

    /** Plain jshell adds packages of its own to ours. */
    @Test
    void noTypeOfOursSharesItsNameWithAnotherThatIsImported() {
        List<String> packages = Stream.concat(
                        Pattern.compile("import ([\\w.]+)\\.\\*")
                                .matcher(PRELOAD)
                                .results()
                                .map(found -> found.group(1)),
                        Stream.of("java.lang", "java.math", "java.net", "java.util.concurrent", "java.util.regex"))
                .toList();
        List<String> ours = packages.stream()
                .flatMap(name -> ClassPath.classesIn(name).stream())
                .map(file -> file.binaryName().replaceAll(".*\\.", ""))
                .filter(name -> !name.contains("$") && !name.endsWith("Test"))
                .toList();
        assertThat(ours).contains("Scene", "Study");
        assertThat(ours.stream()
                        .filter(name -> packages.stream()
                                        .filter(each -> isPublic(each + "." + name))
                                        .count()
                                > 1))
                .isEmpty();
    }

    private static boolean isPublic(String name) {
        try {
            return Modifier.isPublic(Class.forName(name, false, PreloadTest.class.getClassLoader())
                    .getModifiers());
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
