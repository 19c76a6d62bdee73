package chartlayers.analyses.charxiv;

import chartlayers.analyses.store.Result;
import org.jspecify.annotations.Nullable;

/**
 * A row of a CharXiv run's {@code results.arrow}. It carries its task's {@link Traits}, so that a report needs no copy
 * of CharXiv.
 *
 * @param response the raw reply, or null where there was none
 */
public record ReplyRow(
        String id,
        String status,
        @Nullable String response,
        boolean cutOff,
        @Nullable Double seconds,
        @Nullable Integer promptTokens,
        @Nullable Integer replyTokens,
        @Nullable String note,
        int figure,
        int template,
        @Nullable Integer source,
        String subject,
        String year,
        int subplots,
        boolean notApplicable)
        implements Result {

    public Traits traits() {
        return new Traits(figure, template, source, subject, year, subplots, notApplicable);
    }
}
