package chartlayers.analyses.scoring;

import chartlayers.analyses.scoring.Tesseract.Reading;
import chartlayers.scenes.raster.Raster;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Where to read a text edit, at which turn, and what should be read there. It comes from the input and the reference
 * alone, so it is the same for every editor, and so is whether there is one.
 *
 * @param turn quarter turns clockwise
 */
record OcrCheck(Crop crop, int turn, String words) {
    private static final int TURNS = 4;

    /** In percent. */
    record Score(double exact, double nes) {}

    private record Candidate(int turn, String words, int lowerConfidence, int totalConfidence) {
        static final Comparator<Candidate> BETTER = Comparator.comparingInt(Candidate::lowerConfidence)
                .thenComparingInt(Candidate::totalConfidence)
                .thenComparingInt(candidate -> candidate.words.length());
    }

    /** For an edit that keeps its words: the surest turn at which input and reference read alike. */
    static Optional<OcrCheck> ofKept(Raster input, Raster reference) {
        return Crop.around(input, reference).flatMap(crop -> {
            Ink before = Ink.of(crop.cut(input));
            Ink after = Ink.of(crop.cut(reference));
            Candidate best = null;
            for (int turn = 0; turn < TURNS; turn++) {
                Reading first = Tesseract.read(before.turned(turn));
                if (first.text().isEmpty() || (best != null && first.confidence() < best.lowerConfidence)) {
                    continue;
                }
                Reading second = Tesseract.read(after.turned(turn));
                var candidate = new Candidate(
                        turn,
                        first.text(),
                        Math.min(first.confidence(), second.confidence()),
                        first.confidence() + second.confidence());
                if (first.text().equals(second.text())
                        && (best == null || Candidate.BETTER.compare(candidate, best) > 0)) {
                    best = candidate;
                }
            }
            return Optional.ofNullable(best).map(found -> new OcrCheck(crop, found.turn, found.words));
        });
    }

    /** For an edit that draws new words: the first turn at which the reference reads as them. */
    static Optional<OcrCheck> ofChanged(Raster input, Raster reference, String drawn) {
        String words = Tesseract.normalised(drawn);
        return Crop.around(input, reference).filter(crop -> !words.isEmpty()).flatMap(crop -> {
            Ink after = Ink.of(crop.cut(reference));
            return IntStream.range(0, TURNS)
                    .filter(turn -> Tesseract.read(after.turned(turn)).text().equals(words))
                    .mapToObj(turn -> new OcrCheck(crop, turn, words))
                    .findFirst();
        });
    }

    /** Reads a prediction of the input's size. */
    Score score(Raster prediction) {
        String read = Tesseract.read(Ink.of(crop.cut(prediction)).turned(turn)).text();
        double distance = LevenshteinDistance.getDefaultInstance().apply(read, words);
        return new Score(distance == 0 ? 100 : 0, 100 * (1 - distance / Math.max(read.length(), words.length())));
    }
}
