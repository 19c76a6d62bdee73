package chartlayers.analyses.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Letters and choice texts, longest first, as the whole reply and then as its start; then texts anywhere in it; then
 * the first free-standing letter. The paper lists these rules without saying which wins.
 */
final class PaperRules {
    private static final Pattern FREE_LETTER = Pattern.compile("(?<![\\p{L}\\p{N}])[A-D](?![\\p{L}\\p{N}])");

    private record Candidate(String text, int choice, boolean letter) {}

    private PaperRules() {}

    static OptionalInt read(String reply, List<String> choices) {
        String text = reply.strip().toLowerCase(Locale.ROOT);
        var candidates = new ArrayList<Candidate>();
        for (int i = 0; i < choices.size(); i++) {
            candidates.add(new Candidate(Character.toString('a' + i), i, true));
        }
        for (int i = 0; i < choices.size(); i++) {
            candidates.add(new Candidate(choices.get(i).strip().toLowerCase(Locale.ROOT), i, false));
        }
        candidates.removeIf(candidate -> candidate.text.isEmpty());
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.text.length()));
        List<Predicate<Candidate>> rules = List.of(
                candidate -> text.equals(candidate.text),
                candidate -> text.startsWith(candidate.text)
                        && !Character.isLetterOrDigit(text.charAt(candidate.text.length())),
                candidate -> !candidate.letter && text.contains(candidate.text));
        for (var rule : rules) {
            var found =
                    candidates.stream().filter(rule).mapToInt(Candidate::choice).findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return FREE_LETTER
                .matcher(reply)
                .results()
                .mapToInt(letter -> letter.group().charAt(0) - 'A')
                .filter(choice -> choice < choices.size())
                .findFirst();
    }
}
