package chartlayers.analyses.store;

/** An edit and the scores of an editor's attempt at it. */
public record Edited(EditRow edit, ScoreRow result) implements Outcome {
    @Override
    public Item item() {
        return edit;
    }

    @Override
    public double score() {
        return result.miou();
    }
}
