package bandmate.base.json;

import bandmate.base.Problem;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON to and from records, by Jackson jr: databind would double our start-up time. A field that is absent is null or
 * 0, and one of the wrong type is a {@link Problem} that names it.
 */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private static final JSON JR = JSON.builder(FACTORY)
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .disable(JSON.Feature.FAIL_ON_DUPLICATE_MAP_KEYS, JSON.Feature.USE_DEFERRED_MAPS)
            .register(new StrictTypes())
            .build();

    /** The parts of Jackson's errors that only a programmer could use. */
    private static final String PARSER_DETAILS = "(?s)( \\(\\w+ .*Source|: enable `).*";

    /** Reads a whole text, from its first token to its last. */
    public interface Reading<T> {
        T from(JsonParser parser) throws IOException;
    }

    private Json() {}

    /** Whether a file has nothing in it yet, but perhaps a byte-order mark. */
    public static boolean isBlank(String text) {
        return text.replace("\uFEFF", "").isBlank();
    }

    /** {@code source} names the text in an error. */
    public static <T> T read(Class<T> type, String text, String source) {
        return parse(text, source, parser -> {
            StrictTypes.require(type, parser);
            return JR.beanFrom(type, parser);
        });
    }

    /** As maps, lists and single values, for a file whose unknown fields must be kept. */
    public static Map<String, Object> readObject(String text, String source) {
        return parse(text, source, parser -> {
            StrictTypes.require(Map.class, parser);
            return new LinkedHashMap<>(JR.mapFrom(parser));
        });
    }

    /** The value that begins at the parser's token. */
    public static @Nullable Object valueAt(JsonParser parser) throws IOException {
        return JR.anyFrom(parser);
    }

    public static <T> T parse(String text, String source, Reading<T> reading) {
        // A space in place of a byte-order mark keeps the offsets correct.
        try (JsonParser parser = FACTORY.createParser(text.startsWith("\uFEFF") ? " " + text.substring(1) : text)) {
            parser.nextToken();
            T value = reading.from(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "unexpected text after the closing }");
            }
            return value;
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new Problem(source + line + ": " + e.getOriginalMessage().replaceAll(PARSER_DETAILS, ""));
        } catch (IOException e) {
            throw new Problem("cannot read " + source, e);
        }
    }

    /** One line, which leaves out the fields that are null. */
    public static String write(Object value) {
        return write(JR, value);
    }

    /** For a file. Nulls stay, since a user may have put them there. */
    public static String writeIndented(Object value) {
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        return write(JR.with(new DefaultPrettyPrinter(separators)).with(JSON.Feature.WRITE_NULL_PROPERTIES), value)
                + "\n";
    }

    /** Escapes the control and format characters that JSON allows, but that a terminal would act on. */
    private static String escaped(String json) {
        StringBuilder safe = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < json.length(); i++) {
            char character = json.charAt(i);
            if (character > '~'
                    && (Character.isISOControl(character) || Character.getType(character) == Character.FORMAT)) {
                safe.append(json, copied, i).append("\\u").append(HexFormat.of().toHexDigits(character));
                copied = i + 1;
            }
        }
        return copied == 0 ? json : safe.append(json, copied, json.length()).toString();
    }

    private static String write(JSON writer, Object value) {
        try {
            return escaped(writer.asString(value));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
