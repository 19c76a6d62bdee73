package chartlayers.workbench.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaithfulnessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Which layer holds the legend? | In which layer would you put the legend?           | accepted
            Which layer holds the legend? | Which layer holds the legend?                      | the same words
            Which layer holds the legend? | Which layer holds the dependent legend?            | choices named differently
            Which layer holds the legend? | Which layer does not hold the legend?              | sense changed
            Which layer holds the legend? | The legend is in the fourth layer.                 | sense changed
            Which layer holds the legend? | Which layer holds the title?                       | elements changed
            Which layer holds the red bars? | In which layer are the blue bars?                | elements changed
            Which layer holds the ringed element? | Which layer holds the element?             | sense changed
            Which is in front, Cargo or Plan? | Of Cargo and Plan, which lies on top?          | accepted
            Which is in front, Cargo or Plan? | Of Cargo and Plan, which lies behind?          | sense changed
            Which is in front, Cargo or Plan? | Is Plan in front, rather than Cargo?           | choices named differently
            Which is in front, Cargo or Plan? | Is Cargo in front?                             | choices named differently
            """)
    void questions(String old, String text, String verdict) {
        var choices = old.contains("layer")
                ? List.of("Data layer", "Dependent layer", "Reference layer", "Text layer")
                : List.of("Cargo", "Plan");
        assertThat(Faithfulness.fault(new Wording("c", old, choices), text).orElse("accepted"))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Change Cargo at Q2 from 41 to 45.5. | Make Cargo at Q2 go from 41 to 45.5.         | accepted
            Change Cargo at Q2 from 41 to 45.5. | Make Cargo at Q2 go from 41 to 46.           | values changed
            Change Cargo at Q2 from 41 to 45.5. | Make Cargo at Q2 go from 45.5 to 41.         | values changed
            Change Cargo at Q2 from 41 to 45.5. | Make Plan at Q2 go from 41 to 45.5.          | names changed
            Colour Cargo orange (#ff8800).      | Paint Cargo orange (#ff8801).                | values changed
            Raise Cargo by 20%.                 | Raise Cargo by 20.                           | values changed
            Raise Cargo by 20%.                 | Reduce Cargo by 20%.                         | sense changed
            Set the title to "Ships".           | Retitle the chart "Boats".                   | values changed
            Move the legend to the left.        | Put the legend on the right.                 | sense changed
            """)
    void instructions(String old, String text, String verdict) {
        assertThat(Faithfulness.fault(new Wording("c", old, List.of()), text).orElse("accepted"))
                .isEqualTo(verdict);
    }

    @Test
    void theWordingIsFoundInsideThinkingAndQuotes() {
        assertThat(Faithfulness.wordingIn("<think>hm\n</think>\n“Which is it?”\n"))
                .isEqualTo("Which is it?");
        assertThat(Faithfulness.wordingIn("\"Cargo\" should be \"red\"")).isEqualTo("\"Cargo\" should be \"red\"");
        assertThat(Faithfulness.fault(new Wording("c", "Do it.", List.of()), "Sure!\nDo so."))
                .contains("no single wording");
    }
}
