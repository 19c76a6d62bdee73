package chartlayers.analyses.store;

import static com.google.common.base.Suppliers.memoize;

import chartlayers.analyses.tables.ArrowFiles;
import chartlayers.scenes.InputException;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A benchmark's questions or its edits. They are read and indexed when first needed, and once for all its runs. */
final class ItemTable<I extends Record & Item> {
    private final Supplier<List<I>> rows;
    private final Supplier<Map<String, I>> byId;

    ItemTable(Path file, Class<I> type) {
        rows = memoize(() -> ArrowFiles.read(file, type));
        byId = memoize(() -> index(file, rows.get()));
    }

    List<I> rows() {
        return rows.get();
    }

    /** The table's own copy of an id, so that runs need not each hold another. Any other text comes back as it is. */
    String held(String text) {
        I item = byId.get().get(text);
        return item == null ? text : item.id();
    }

    /** The item that a result of this run is for. */
    I item(String id, RunFolder run) {
        I item = byId.get().get(id);
        if (item == null) {
            throw new InputException("run " + run.name() + " is invalid: the benchmark has no item \"" + id + "\"");
        }
        return item;
    }

    private static <I extends Item> Map<String, I> index(Path file, List<I> items) {
        Map<String, I> byId = Maps.newHashMapWithExpectedSize(items.size());
        for (I item : items) {
            if (byId.put(item.id(), item) != null) {
                throw new InputException(file + " is invalid: the id \"" + item.id() + "\" is repeated");
            }
        }
        return byId;
    }
}
