package chartlayers.analyses.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import chartlayers.analyses.tables.UserTables.Line;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserTablesTest {
    private static final String CLEAN = "Port,Cargo,Year\nBern,1234.5,2023\nZürich,-2.25,2024\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\ufeffPort,Cargo,Year\r\nBern,1234.5,2023\r\n\r\nZu\u0308rich,-2.25,2024\r\n,,\r\n",
                "Port;Cargo;Year\nBern;1.234,5;2023\nZürich;-2,25;2024",
                "Port\tCargo\tYear\t\rBern\t1\u00a0234,5\t2023\t\rZürich\t−2,25\t2024\t\r",
                "Harbour traffic,,\nExported,today\n\nPort , Cargo, Year\n\"Bern\", \"1,234.5\",2023.0\nZürich,(2.25),2024",
                "sep=;\nPlace;;When\nPort;Cargo;Year\nBern;1.2345e3;2023\nZürich;-2.25;2024",
                "```csv\n" + CLEAN + "```\n"
            })
    void givesTheCleanFilesTable(String text) throws IOException {
        assertThat(CsvText.of(UserTables.read(file(text)))).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "a;b|x;1.234|y;5 # line 2: \"1.234\" may have a decimal mark or a thousands mark; write 1234 or 1.2340",
                "a,b|x,2|y,\"1,234\" # line 3: \"1,234\" may have",
                "a;b|x;1,5|y;2.5 # line 3: \"2.5\" has another decimal mark",
                "a,b|,tons|x,1|y,2 # line 2: \"tons\" stands among numbers",
                "a,b|x,1|y,2|Total,3 # line 4: \"Total\" looks like a row of totals",
                "a,b|x,1,5|y,2,5|z,3,5 # line 2: \"5\" has no column",
                "a,A|x,1 # two columns are called",
                "1,2|3,4 # add a header",
                "a,b|x,1|\"y,2 # the row after line 2 is unmatched",
                "a,b # no rows under its header"
            })
    void namesWhatCouldBeReadInTwoWays(String text, String message) {
        assertThatThrownBy(() -> UserTables.read(file(text.replace('|', '\n'))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void keepsLabelsAndCodesAsText() throws IOException {
        String text = "Rooms,Zip,Homes\n1,01234,5\n2,10115,\n3+,20095,7\n";
        assertThat(CsvText.of(UserTables.read(file(text)))).isEqualTo(text);
    }

    @Test
    void findsNamedColumnsAndTheirLines() throws IOException {
        Path replies = file("Run 3\nReply;Extra;ID\n\"B,\nI think\";;q1\n\n;x;q2\n");
        assertThat(UserTables.columns(replies, "id", "response|reply"))
                .containsExactly(new Line(3, List.of("q1", "B,\nI think")), new Line(6, List.of("q2", "")));
        assertThatThrownBy(() -> UserTables.columns(replies, "id", "input"))
                .hasMessageEndingWith("the column input; line 2 has Reply, Extra, ID");
    }

    @Test
    void saysHowToSaveAFileInAnotherEncoding() throws IOException {
        Path latin = Files.writeString(folder.resolve("latin.csv"), CLEAN, ISO_8859_1);
        assertThatThrownBy(() -> UserTables.read(latin)).hasMessageContaining("CSV UTF-8");
    }

    @Test
    void writesFormulasAsTextAndNumbersAsNumbers() {
        assertThat(CsvText.of(List.of("a"), List.of(List.of("=1+1", "-2.5", "-x", "@a", "a,b"))))
                .isEqualTo("a\n'=1+1,-2.5,'-x,'@a,\"a,b\"\n");
    }

    @Property(tries = 400, seed = "10")
    void anyTextGivesATableOrAMessage(
            @ForAll @StringLength(max = 40) @Chars({'a', 'b', '1', '0', ',', ';', '\t', '\n', '"', '.', '-', ' ', 'e'})
                    String text)
            throws IOException {
        Path file = Files.writeString(Files.createTempFile("table", ".csv"), text);
        try {
            for (Throwable thrown : new Throwable[] {
                catchThrowable(() -> UserTables.read(file)), catchThrowable(() -> UserTables.columns(file, "a"))
            }) {
                assertThat(thrown == null || thrown instanceof InputException)
                        .as("%s", thrown)
                        .isTrue();
            }
        } finally {
            Files.delete(file);
        }
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text);
    }
}
