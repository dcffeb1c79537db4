package bandmate.text;

import bandmate.Problem;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object with its keys in order, over Jackson's streaming core: databind would double our start-up time. A
 * getter treats a value of another type as absent.
 */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** The parts of an error that speak to a programmer. */
    private static final String JACKSONS_ASIDES = "(?s)( \\(\\w+ .*Source|: enable `).*";

    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    /** Where a top-level member stands in the text it was read from, as character offsets. */
    public record Member(String key, @Nullable Object value, int line, int start, int valueStart, int end) {}

    /** The offset just inside an object's opening brace, and its members. */
    public record Outline(int opening, List<Member> members) {}

    /** Reads one object; {@code source} names it in an error. */
    public static Json parse(String text, String source) {
        Json object = new Json();
        for (Member member : outline(text, source).members()) {
            object.members.put(member.key(), member.value());
        }
        return object;
    }

    public static Outline outline(String text, String source) {
        // A space in place of a byte-order mark keeps the offsets true.
        try (JsonParser parser = FACTORY.createParser(text.startsWith("\uFEFF") ? " " + text.substring(1) : text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(parser, "expected an object in { }");
            }
            int opening = tokenStart(parser) + 1;
            List<Member> members = new ArrayList<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                members.add(readMember(parser));
            }
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "unexpected text after the closing }");
            }
            return new Outline(opening, members);
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new Problem(source + line + ": " + e.getOriginalMessage().replaceAll(JACKSONS_ASIDES, ""));
        } catch (IOException e) {
            throw new Problem("cannot read " + source, e);
        }
    }

    private static Member readMember(JsonParser parser) throws IOException {
        String key = parser.currentName();
        int line = parser.currentTokenLocation().getLineNr();
        int start = tokenStart(parser);
        JsonToken first = parser.nextToken();
        int valueStart = tokenStart(parser);
        Object value = readValue(parser);
        int end = first == JsonToken.VALUE_STRING || first.isStructStart()
                ? (int) parser.currentLocation().getCharOffset()
                : valueStart + parser.getTextLength();
        return new Member(key, value, line, start, valueStart, end);
    }

    private static int tokenStart(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    private static @Nullable Object readValue(JsonParser parser) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                Json object = new Json();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    Member member = readMember(parser);
                    object.members.put(member.key(), member.value());
                }
                return object;
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(readValue(parser));
                }
                return items;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                return parser.getNumberValue();
            }
            case VALUE_TRUE, VALUE_FALSE -> {
                return parser.getBooleanValue();
            }
            default -> {
                return parser.getValueAsString();
            }
        }
    }

    /** Sets a member to a string, number, boolean, enum, list or object. Null removes it. */
    public Json with(String key, @Nullable Object value) {
        if (value == null) {
            members.remove(key);
        } else {
            members.put(key, value);
        }
        return this;
    }

    public Set<String> keys() {
        return members.keySet();
    }

    public Optional<String> text(String key) {
        return members.get(key) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    public double number(String key, double absent) {
        return members.get(key) instanceof Number number ? number.doubleValue() : absent;
    }

    public int integer(String key, int absent) {
        return (int) number(key, absent);
    }

    public boolean flag(String key, boolean absent) {
        return members.get(key) instanceof Boolean flag ? flag : absent;
    }

    public Json object(String key) {
        return members.get(key) instanceof Json object ? object : new Json();
    }

    public List<?> list(String key) {
        return members.get(key) instanceof List<?> list ? list : List.of();
    }

    /** One line. */
    @Override
    public String toString() {
        return literal(this);
    }

    public String indented() {
        return render(this, true) + "\n";
    }

    /** Any value as JSON on one line. */
    public static String literal(Object value) {
        return render(value, false);
    }

    private static String render(Object value, boolean indent) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = FACTORY.createGenerator(text)) {
            if (indent) {
                generator.setPrettyPrinter(new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER)));
            }
            write(generator, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator generator, @Nullable Object value) throws IOException {
        if (value instanceof Json object) {
            generator.writeStartObject();
            for (Map.Entry<String, @Nullable Object> member : object.members.entrySet()) {
                generator.writeFieldName(member.getKey());
                write(generator, member.getValue());
            }
            generator.writeEndObject();
        } else if (value instanceof List<?> items) {
            generator.writeStartArray();
            for (Object item : items) {
                write(generator, item);
            }
            generator.writeEndArray();
        } else {
            generator.writeObject(value instanceof Enum<?> constant ? Words.of(constant) : value);
        }
    }
}
