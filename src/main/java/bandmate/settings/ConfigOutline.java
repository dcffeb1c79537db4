package bandmate.settings;

import bandmate.base.json.Json;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The character offsets of the config file's members. {@code opening} is the offset just after the opening brace. */
record ConfigOutline(int opening, List<Member> members) {
    record Member(String key, @Nullable Object value, int line, int start, int valueStart, int end) {}

    static ConfigOutline of(String text, String source) {
        return Json.parse(text, source, parser -> {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                throw new JsonParseException(parser, "expected an object in { }");
            }
            int opening = tokenStart(parser) + 1;
            List<Member> members = new ArrayList<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                members.add(readMember(parser));
            }
            return new ConfigOutline(opening, members);
        });
    }

    private static Member readMember(JsonParser parser) throws IOException {
        String key = parser.currentName();
        int line = parser.currentTokenLocation().getLineNr();
        int start = tokenStart(parser);
        JsonToken first = parser.nextToken();
        int valueStart = tokenStart(parser);
        int wordEnd = valueStart + parser.getTextLength();
        Object value = Json.valueAt(parser);
        boolean delimited = first == JsonToken.VALUE_STRING || first.isStructStart();
        return new Member(
                key,
                value,
                line,
                start,
                valueStart,
                delimited ? (int) parser.currentLocation().getCharOffset() : wordEnd);
    }

    private static int tokenStart(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }
}
