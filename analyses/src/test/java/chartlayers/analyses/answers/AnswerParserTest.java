package chartlayers.analyses.answers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerParserTest {
    private static final List<String> LAYERS = List.of("Reference", "Data", "Text", "Dependent");

    record Case(List<String> choices, String response, String expected) {}

    @ParameterizedTest
    @ValueSource(strings = {"cases.jsonl", "more-cases.jsonl"})
    void readsRepliesAsACarefulReaderWould(String file) throws IOException {
        var misread = new ArrayList<String>();
        try (var in = getClass().getResourceAsStream("/answers/" + file)) {
            var lines = new String(in.readAllBytes(), UTF_8).lines().toList();
            assertThat(lines).hasSizeGreaterThan(60);
            for (String line : lines) {
                var each = Json.MAPPER.readValue(line, Case.class);
                var expected =
                        each.expected == null ? OptionalInt.empty() : OptionalInt.of(each.expected.charAt(0) - 'A');
                var read = AnswerParser.OURS.parse(each.response, each.choices);
                if (!read.equals(expected)) {
                    misread.add("\n" + line + " read as " + read);
                }
            }
        }
        assertThat(misread).isEmpty();
    }

    @Test
    void thePapersRulesKeepTheirFaults() {
        var paper = AnswerParser.named("paper");
        assertThat(paper.parse("A title belongs to the Text layer.", LAYERS)).hasValue(0);
        assertThat(paper.parse("It is definitely not C.", LAYERS)).hasValue(2);
        assertThat(paper.parse("The metadata is missing.", LAYERS)).hasValue(1);
        assertThat(paper.parse("Dependent", LAYERS)).hasValue(3);
        assertThat(paper.parse(" b", LAYERS)).hasValue(1);
        assertThat(paper.parse("2", LAYERS)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"A or ", "not ", "(", "<think></think>", "a", "1,", "Cost is behind ", "\n", "<|", "wait B "})
    void findsTheAnswerAfterAMegabyteOfRepetition(String filler) {
        String reply = filler.repeat(1_000_000 / filler.length()) + ".\nFinal answer: A";
        assertThat(AnswerParser.OURS.parse(reply, List.of("Revenue", "Cost"))).hasValue(0);
    }

    @Property(tries = 1500, seed = "5")
    void anyTextGivesAChoiceOrNothing(@ForAll("text") String reply, @ForAll("choices") List<String> choices) {
        for (var parser : List.of(AnswerParser.OURS, AnswerParser.PAPER)) {
            parser.parse(reply, choices).ifPresent(choice -> assertThat(choice).isBetween(0, choices.size() - 1));
        }
    }

    @Provide
    Arbitrary<String> text() {
        return pieces().list().ofMaxSize(25).map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<List<String>> choices() {
        return pieces().list().ofMaxSize(4);
    }

    private static Arbitrary<String> pieces() {
        String pieces = "A|B |a |E|I|Data|Cost | |\n|.|, |(|)|-|/|'|*|?|not |or |is behind |in front|Answer: |wait "
                + "|<think>|</think>|\\boxed{|1|İ|\ud83d|";
        return Arbitraries.frequencyOf(
                Tuple.of(9, Arbitraries.of(pieces.split("\\|", -1))),
                Tuple.of(1, Arbitraries.strings().ofMaxLength(4)));
    }
}
