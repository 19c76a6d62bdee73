package chartlayers.scenes;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The one JSON dialect of our files: snake_case names, and map keys in order so that equal values give equal bytes. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** Jackson's own indenter ends lines as the platform does. */
    private static final ObjectWriter PRETTY =
            MAPPER.writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));

    /** Jackson would take a missing field for null or zero. Only a type that says what it leaves out may lack any. */
    private static final ObjectMapper STRICT = MAPPER.copy()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .setAnnotationIntrospector(new JacksonAnnotationIntrospector() {
                @Override
                public Boolean hasRequiredMarker(AnnotatedMember member) {
                    return !member.getDeclaringClass().isAnnotationPresent(JsonInclude.class);
                }
            });

    private Json() {}

    /** The value on one line. */
    public static String line(Object value) {
        return text(MAPPER.writer(), value);
    }

    /** The value indented, for files that people read. */
    public static String pretty(Object value) {
        return text(PRETTY, value) + "\n";
    }

    /** Reads a whole value, and refuses any other text as, say, "not a scene". */
    public static <T> T parse(String text, Class<T> type, String what) {
        try {
            return Optional.ofNullable(STRICT.readValue(text, type))
                    .orElseThrow(() -> new InputException("not " + what + ": it is null"));
        } catch (JsonProcessingException e) {
            String why = e.getCause() instanceof InputException refusal ? refusal.getMessage() : e.getOriginalMessage();
            throw new InputException("not " + what + ": " + why, e);
        }
    }

    /** Reads a file of {@code resources/}, such as {@code scenes/themes.json}. */
    public static <T> T resource(String name, Class<T> type) {
        try {
            return MAPPER.readValue(Resources.bytes(name), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
