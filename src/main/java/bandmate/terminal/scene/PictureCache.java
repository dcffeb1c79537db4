package bandmate.terminal.scene;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * A least-recently-used cache, limited by total weight, for values derived from pictures.
 */
public final class PictureCache<K, V> {
    private final Map<K, V> entries = new LinkedHashMap<>(64, 0.75f, true);
    private final int capacity;
    private final ToIntFunction<V> weigher;
    private int weight;

    public PictureCache(int capacity, ToIntFunction<V> weigher) {
        this.capacity = capacity;
        this.weigher = weigher;
    }

    /**
     * A cache of about a megabyte for encoded pictures, which holds a day's pictures at the default size.
     */
    public static PictureCache<Picture, String> ofEncoded() {
        return new PictureCache<>(1 << 20, text -> text.length() + 200);
    }

    public V get(K key, Function<K, V> make) {
        return get(key, make, evicted -> {});
    }

    /** The entry just made is never the one evicted. */
    public V get(K key, Function<K, V> make, Consumer<V> onEviction) {
        V value = entries.get(key);
        if (value == null) {
            value = make.apply(key);
            entries.put(key, value);
            weight += weigher.applyAsInt(value);
            for (Iterator<V> oldest = entries.values().iterator(); weight > capacity && entries.size() > 1; ) {
                V evicted = oldest.next();
                oldest.remove();
                weight -= weigher.applyAsInt(evicted);
                onEviction.accept(evicted);
            }
        }
        return value;
    }

    public void clear(Consumer<V> onEviction) {
        entries.values().forEach(onEviction);
        entries.clear();
        weight = 0;
    }
}
