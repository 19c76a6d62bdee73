package chartlayers.workbench.models;

import chartlayers.scenes.InputException;
import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An opened model or editor, with what it takes to open it again on a cluster. A user's own has no options. */
public abstract sealed class Handle<B extends Backend> implements Backend, Serializable permits Vlm, ImageEditor {
    private static final long serialVersionUID = 1L;

    final transient B backend;
    private final String spec;
    private final @Nullable Options options;
    private final transient Map<String, String> identity;

    Handle(String spec, @Nullable Options options, B backend, Map<String, String> identity) {
        this.spec = spec;
        this.options = options;
        this.backend = backend;
        this.identity = identity;
    }

    /** The SPEC as typed, or the name that the user gave their own. */
    public String spec() {
        return spec;
    }

    @Override
    public Map<String, String> identity() {
        return identity;
    }

    @Override
    public int jobs() {
        return backend.jobs();
    }

    @Override
    public void close() {
        backend.close();
    }

    Object writeReplace() {
        if (options == null) {
            throw new InputException(
                    "the lambda \"" + spec + "\" cannot be sent to a cluster; serve it, or run it without a master");
        }
        return new Shipped(Specs.fromAnywhere(spec), options, backend instanceof Editor);
    }

    /** What a cluster's executor gets in place of a model, which it then opens itself. */
    private record Shipped(String spec, Options options, boolean isEditor) implements Serializable {
        private Object readResolve() {
            return isEditor ? Specs.editor(spec, options) : Specs.model(spec, options);
        }
    }
}
