package chartlayers.scenes.drawing;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Remembers a function's recent results, for each thread apart so that nothing waits on a lock. A chart's edits share
 * nearly all their shapes and are made one after another, so it is enough to forget everything when full.
 */
final class Memo<K, V> {
    private static final int CAPACITY_BYTES = 4 << 20;
    private static final int ENTRY_BYTES = 300;

    private final class Store {
        final Map<K, V> values = new HashMap<>();
        long bytes;
    }

    private final Function<K, V> function;
    private final ToIntFunction<V> bytes;

    @SuppressWarnings("ThreadLocalUsage") // Every memo is itself a constant.
    private final ThreadLocal<Store> stores = ThreadLocal.withInitial(Store::new);

    Memo(Function<K, V> function, ToIntFunction<V> bytes) {
        this.function = function;
        this.bytes = bytes;
    }

    V get(K key) {
        Store store = stores.get();
        V value = store.values.get(key);
        if (value == null) {
            value = function.apply(key);
            if (store.bytes > CAPACITY_BYTES) {
                store.values.clear();
                store.bytes = 0;
            }
            store.values.put(key, value);
            store.bytes += ENTRY_BYTES + bytes.applyAsInt(value);
        }
        return value;
    }
}
