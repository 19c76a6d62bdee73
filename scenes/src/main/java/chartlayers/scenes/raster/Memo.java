package chartlayers.scenes.raster;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;

/**
 * Remembers a function's recent results, for each thread apart so that nothing waits on a lock. A chart's edits share
 * nearly all their shapes and rows and are made one after another, so it is enough to keep what has been used since the
 * memo was last half full.
 */
public final class Memo<K, V> {
    private static final int HALF_CAPACITY_BYTES = 2 << 20;
    private static final int ENTRY_BYTES = 300;

    private final class Store {
        Map<K, V> recent = new HashMap<>();
        Map<K, V> older = new HashMap<>();
        long bytes;
    }

    private final Function<K, V> function;
    private final ToIntBiFunction<K, V> bytes;

    @SuppressWarnings("ThreadLocalUsage") // Every memo is itself a constant.
    private final ThreadLocal<Store> stores = ThreadLocal.withInitial(Store::new);

    /** The second function estimates the memory that a key and its result take. */
    public Memo(Function<K, V> function, ToIntBiFunction<K, V> bytes) {
        this.function = function;
        this.bytes = bytes;
    }

    public V get(K key) {
        Store store = stores.get();
        V value = store.recent.get(key);
        if (value == null) {
            value = store.older.get(key);
            value = value == null ? function.apply(key) : value;
            if (store.bytes > HALF_CAPACITY_BYTES) {
                store.older = store.recent;
                store.recent = new HashMap<>();
                store.bytes = 0;
            }
            store.recent.put(key, value);
            store.bytes += ENTRY_BYTES + bytes.applyAsInt(key, value);
        }
        return value;
    }
}
