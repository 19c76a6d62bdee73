package chartlayers.analyses.charxiv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PythonLiteralsTest {
    private static String a(String source) {
        return PythonLiterals.parse(source, "constants.py").get("A").asText();
    }

    @Test
    void readsEscapesAsPythonDoes() {
        assertThat(a("A = '\\alpha \\beta \\gamma \\lambda \\\\ \\' \\n\\101\\x42\\U0001F600'"))
                .isEqualTo("\007lpha \beta \\gamma \\lambda \\ ' \nAB😀");
        assertThat(a("A = r'\\n\\''")).isEqualTo("\\n\\'");
        assertThat(a("A = \\\n  \"\"\"one \\\ntwo\n\"three\" # four\"\"\" # five"))
                .isEqualTo("one two\n\"three\" # four");
        assertThat(a("A = ('a' # b\n  \"c\")")).isEqualTo("ac");
    }

    @Test
    void readsDictionariesAsSavedOnWindows() {
        assertThat(PythonLiterals.parse("\uFEFF# c\r\nA = {\r\n 1: '''x\r\ny''',\r\n 'k': {},\r\n}\r\n\r\nB=''", "f"))
                .hasToString("{\"A\":{\"1\":\"x\\ny\",\"k\":{}},\"B\":\"\"}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import os", "A = open('x')", "A = f'{x}'", "A = 'a' + 'b'", "A = 'a'.upper()", "A = B", "A = 'a",
                "A = '''a", "A = {1: 'a' 2: 'b'}", "A = 'a'; B = 'b'", "A =\n'a'", "A = '\\x4'", "A = 'a\\",
                        "A = ('a',)"
            })
    void refusesAnythingElseAndNamesTheLine(String statement) {
        assertThatThrownBy(() -> a("Z = ''\n" + statement))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("constants.py is not plain literals")
                .hasMessageEndingWith("line 2");
    }

    @Test
    void deepOrLongInputDoesNotOverflowTheStack() {
        assertThatThrownBy(() -> a("A = " + "{1:".repeat(100_000))).hasMessageContaining("levels of brackets");
        assertThat(a("# c\n \n".repeat(100_000) + "A = '" + "x".repeat(100_000) + "'"))
                .hasSize(100_000);
    }

    @Property(seed = "1", tries = 200)
    void anyTextSurvivesBeingWrittenAsALiteral(@ForAll String text) {
        String escaped = text.codePoints()
                .mapToObj(c -> c < ' ' || c == '\'' || c == '\\'
                        ? String.format(Locale.ROOT, "\\x%02x", c)
                        : Character.toString(c))
                .collect(Collectors.joining());
        assertThat(a("A = '" + escaped + "'")).isEqualTo(text);
    }

    @Property(seed = "1", tries = 3000)
    void anyJumbleIsReadOrRefusedWithALine(@ForAll("jumbles") List<String> pieces) {
        try {
            assertThat(PythonLiterals.parse("A = " + String.join("", pieces), "f")
                            .has("A"))
                    .isTrue();
        } catch (InputException e) {
            assertThat(e).hasMessageMatching("f is not plain literals: expected .* in line [1-9]\\d*");
        }
    }

    @Provide
    Arbitrary<List<String>> jumbles() {
        return Arbitraries.of(
                        "'", "\"", "'''", "'a'", "r", "\\", "\\U", "\\x", "0", "7", "\n", "\r", " ", "#", "{", "}",
                        "1:", ",", "(", ")", "B=")
                .list()
                .ofMaxSize(10);
    }
}
