package bandmate.base.json;

import static java.util.Objects.requireNonNullElse;

import bandmate.base.Words;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterModifier;
import com.fasterxml.jackson.jr.ob.api.ValueReader;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONReader;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops Jackson jr from reading "900" as a number or [] as 0, and has it spell enums as {@link Words} does. */
final class StrictTypes extends JacksonJrExtension {
    @Override
    protected void register(ExtensionContext context) {
        context.appendModifier(new ReaderWriterModifier() {
            @Override
            public ValueReader modifyValueReader(JSONReader reader, Class<?> type, ValueReader lenient) {
                return new CheckedReader(type, lenient);
            }

            @Override
            public @Nullable ValueWriter overrideStandardValueWriter(JSONWriter writer, Class<?> type, int standard) {
                return type.isEnum() ? new WordWriter() : null;
            }
        });
    }

    /** Fails unless the parser is at a value of this type. */
    static void require(Class<?> type, JsonParser parser) throws IOException {
        JsonToken token = requireNonNullElse(parser.currentToken(), JsonToken.NOT_AVAILABLE);
        if (type == String.class) {
            expect(token == JsonToken.VALUE_STRING, "text in quotes", parser);
        } else if (type == Boolean.class || type == boolean.class) {
            expect(token.isBoolean(), "true or false", parser);
        } else if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            expect(token.isNumeric(), "a number", parser);
        } else if (type.isArray() || type == List.class) {
            expect(token == JsonToken.START_ARRAY, "a list in [ ]", parser);
        } else if (type != Object.class) {
            expect(token == JsonToken.START_OBJECT, "an object in { }", parser);
        }
    }

    private static void expect(boolean fits, String wanted, JsonParser parser) throws IOException {
        if (!fits) {
            String field = parser.currentName();
            throw new JsonParseException(parser, (field == null ? "expected " : field + " must be ") + wanted);
        }
    }

    private static final class CheckedReader extends ValueReader {
        private final ValueReader lenient;

        CheckedReader(Class<?> type, ValueReader lenient) {
            super(type);
            this.lenient = lenient;
        }

        @Override
        public @Nullable Object read(JSONReader reader, JsonParser parser) throws IOException {
            if (parser.hasToken(JsonToken.VALUE_NULL)) {
                return valueType().isPrimitive() ? lenient.read(reader, parser) : null;
            }
            require(valueType(), parser);
            return lenient.read(reader, parser);
        }
    }

    private static final class WordWriter implements ValueWriter {
        @Override
        public void writeValue(JSONWriter writer, JsonGenerator generator, Object value) throws IOException {
            generator.writeString(Words.of((Enum<?>) value));
        }

        @Override
        public Class<?> valueType() {
            return Enum.class;
        }
    }
}
