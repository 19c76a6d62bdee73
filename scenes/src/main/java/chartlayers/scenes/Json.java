package chartlayers.scenes;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The one JSON dialect of our files: snake_case names, and map keys in order so that equal values give equal bytes. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    /** The value on one line. */
    public static String line(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value indented, for files that people read. */
    public static String pretty(Object value) {
        return MAPPER.valueToTree(value).toPrettyString() + "\n";
    }

    /** Reads a file of {@code resources/}, such as {@code scenes/themes.json}. */
    public static <T> T resource(String name, Class<T> type) {
        try {
            return MAPPER.readValue(Resources.bytes(name), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
