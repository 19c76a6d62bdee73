package chartlayers.analyses;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/** The precompiled HTML templates of {@code resources/analyses/report}, which escape whatever they print. */
public final class Templates {
    private static final TemplateEngine ENGINE =
            TemplateEngine.createPrecompiled(null, ContentType.Html, Templates.class.getClassLoader());

    private Templates() {}

    public static String render(String template, Object value) {
        var html = new StringOutput();
        ENGINE.render(template, value, html);
        return html.toString();
    }
}
