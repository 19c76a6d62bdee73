package chartlayers.analyses.charxiv;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"extracted_answer\": \"5\", \"score\": 1}",
                "{\"extract_answer\": 5, \"score\": 1.0}",
                "{\"extract_answer_T1\": \"5\", \"score_T1\": 1}",
                "Here it is:\n```json\n{\"extracted_answer_T1\": \"5\", \"score_T1\": 1, \"why\": \"\\alpha\"}\n```",
                "<think>{\"extracted_answer\": \"4\", \"score\": 0}</think>{\"extracted_answer\": \"5\", \"score\": 1}"
            })
    void acceptsEachSpelling(String reply) {
        assertThat(Verdicts.read("0", reply, false, null)).isEqualTo(new VerdictRow("0", "ok", 1, "5", reply, null));
        assertThat(Verdicts.read("0", reply, true, null).status()).isEqualTo("failed: the verdict was cut off");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1",
                "}{",
                "{\"score\": 1}",
                "{\"extracted_answer\": \"5\"}",
                "{\"extracted_answer\": \"5\", \"score\": 2}",
                "{\"extracted_answer\": \"5\", \"score\": 0.5}",
                "{\"extracted_answer\": \"5\", \"score\": null}",
                "{\"extracted_answer\": \"5\", \"score\": \"no\"}",
                "{\"extracted_answer\": \"5\", \"score\": 0, \"score\": 1}",
                "{\"extracted_answer\": \"5\", \"score\": 0, \"score_T1\": 1}",
                "{\"extracted_answer\": \"5\", \"score\": 1} {\"extracted_answer\": \"5\", \"score\": 0}",
                "<think>{\"extracted_answer\": \"5\", \"score\": 1}"
            })
    void anythingElseFailsAndIsNeverAZero(String reply) {
        var verdict = Verdicts.read("0", reply, false, null);
        assertThat(verdict.score()).isEqualTo(-1);
        assertThat(verdict.replied()).isFalse();
    }

    @Test
    void scoresAreRoundedAsPythonRounds() {
        assertThat(CharxivScores.rounded(3.125)).isEqualTo(3.12);
        assertThat(CharxivScores.rounded(9.375)).isEqualTo(9.38);
        assertThat(CharxivScores.rounded(2.675)).isEqualTo(2.67);
    }
}
