package chartlayers.scenes.questions;

import chartlayers.scenes.Slugs;

/** Why a candidate question is not in the benchmark. */
enum Drop implements Verdict {
    /** The chart already had as many of its kind as it was to give. */
    NOT_SAMPLED,
    NOT_VISIBLE,
    /** No words single the element out. */
    NO_DESCRIPTION,
    /** A mark's colour does not lead to one legend entry. */
    AMBIGUOUS_COLOUR,
    TOO_FEW_CHOICES,
    WORDING_GIVES_ANSWER,
    NO_ROOM_FOR_RING,
    NAMES_ARE_ORDERED,
    /** Other text in the chart would contradict the shifted names. */
    NAME_IN_OTHER_TEXT,
    SHIFTED_NAMES_COLLIDE,
    /** One of a pair shows too little outside the overlap, or a line does not come out on both sides of a bar. */
    TOO_LITTLE_SHOWS,
    OVERLAP_COVERED,
    NO_CUE,
    /** Two series are in one order here and in the other there. */
    ORDER_VARIES,
    SWAP_ALTERS_THIRD;

    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
