package bandmate.base.json;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Corrects the field names of a JSON file that a person has edited, so that "Experience" or "turns_watched" is not taken for absent. */
public final class FieldNames {
    /** In a shorter name, one wrong letter makes another word. */
    private static final int SHORTEST_TO_SUGGEST = 7;

    private record Name(String typed, int offset, int line) {}

    private final String source;
    private final Map<Name, String> corrections = new HashMap<>();

    private FieldNames(String source) {
        this.source = source;
    }

    /** Returns the text with the names that the record gives its fields. Fails for a name that looks like a mistyped one. */
    public static String correct(Class<? extends Record> type, String text, String source) {
        if (Json.isBlank(text)) {
            return text;
        }
        StringBuilder corrected = new StringBuilder(text);
        Json.parse(text, source, parser -> new FieldNames(source).visit(type, parser)).corrections.entrySet().stream()
                .sorted(Comparator.comparing(correction -> -correction.getKey().offset()))
                .forEach(correction -> {
                    int start = correction.getKey().offset() + 1;
                    corrected.replace(start, text.indexOf('"', start), correction.getValue());
                });
        return corrected.toString();
    }

    private FieldNames visit(Type type, JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            parser.skipChildren();
            return this;
        }
        Map<String, Type> fields = fieldsOf(type);
        List<Name> unknown = new ArrayList<>();
        Set<String> absent = new HashSet<>(fields.keySet());
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String typed = parser.currentName();
            JsonLocation at = parser.currentTokenLocation();
            if (!absent.remove(typed) && !fields.isEmpty()) {
                unknown.add(new Name(typed, (int) at.getCharOffset(), at.getLineNr()));
            }
            parser.nextToken();
            visit(fieldMeantBy(typed, fields.keySet()).map(fields::get).orElse(valueTypeOf(type)), parser);
        }
        unknown.forEach(name -> correct(name, absent));
        return this;
    }

    /** Where the field is there under its own name too, the other spelling is just an unknown field, and is kept as one. */
    private void correct(Name name, Set<String> absent) {
        Optional<String> meant = fieldMeantBy(name.typed(), absent);
        if (meant.isPresent()) {
            absent.remove(meant.get());
            corrections.put(name, meant.get());
            return;
        }
        for (String field : absent) {
            if (field.length() >= SHORTEST_TO_SUGGEST
                    && Words.editDistance(simplified(name.typed()), simplified(field), 2) <= 2) {
                throw new Problem(source + ", line " + name.line() + ": there is no field \""
                        + PlainText.fit(name.typed(), 40) + "\". Did you mean \"" + field + "\"?");
            }
        }
    }

    private static Optional<String> fieldMeantBy(String typed, Set<String> fields) {
        return fields.contains(typed)
                ? Optional.of(typed)
                : fields.stream()
                        .filter(field -> simplified(field).equals(simplified(typed)))
                        .findFirst();
    }

    private static String simplified(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    private static Map<String, Type> fieldsOf(Type type) {
        Map<String, Type> fields = new HashMap<>();
        if (type instanceof Class<?> named && named.isRecord()) {
            for (RecordComponent field : named.getRecordComponents()) {
                fields.put(field.getName(), field.getGenericType());
            }
        }
        return fields;
    }

    private static Type valueTypeOf(Type type) {
        return type instanceof ParameterizedType map && map.getRawType() == Map.class
                ? map.getActualTypeArguments()[1]
                : Object.class;
    }
}
