package chartlayers.analyses.charxiv;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the statistics need to know of a task.
 *
 * @param template the descriptive question (1 to 19), or the answer type of a reasoning question (1 to 4)
 * @param source who wrote a reasoning question (1 to 3)
 * @param subject its arXiv archive, such as {@code cs}
 * @param notApplicable whether the right answer is "Not Applicable"
 */
public record Traits(
        int figure,
        int template,
        @Nullable Integer source,
        String subject,
        String year,
        int subplots,
        boolean notApplicable)
        implements Serializable {}
