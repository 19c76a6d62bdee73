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
    void itIsOnlyWildcardImports() {
        assertThat(PRELOAD.lines()).allMatch(line -> line.matches("|//.*|import [^;]+\\*;"));
    }

    @Test
    void itOutlastsAUsersOwnImportsAndGivesWayToTheirNames() {
        var user = new User();
        PRELOAD.lines().filter(line -> line.startsWith("import")).limit(1).forEach(user::types);
        assertThat(user.types("record Question(int a) {} double mean = 2; List.of(mean, new Question(1).a(), DATA)"))
                .isEqualTo("[2.0, 1, data]");
    }

    @Test
    void noTypeOfOursSharesItsNameWithAnotherImportOrWithAwt() {
        List<String> packages = Stream.concat(
                        Pattern.compile("import ([\\w.]+)\\.\\*")
                                .matcher(PRELOAD)
                                .results()
                                .map(found -> found.group(1)),
                        Stream.of("java.lang", "java.awt"))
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
