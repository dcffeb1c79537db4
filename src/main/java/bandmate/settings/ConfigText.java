package bandmate.settings;

import bandmate.base.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The config file's text. A change is an edit in place, so comments, layout and unknown keys all stay as they were. */
record ConfigText(String text, String source) {
    /** The three kinds that the JSON parser accepts. Like the parser, this ends a line at either CR or LF. */
    private static final String COMMENT = "(?://|#)[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)";

    private static final String STRING = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final Pattern FOLLOWING_COMMA = Pattern.compile("(?:\\s|" + COMMENT + ")*+(,)");
    /** Comments and strings are matched whole, so that nothing inside one is taken for the start of another. */
    private static final Pattern COMMENT_STRING_OR_KEYWORD =
            Pattern.compile(COMMENT + "|" + STRING + "|(?i:\\b(true|false|null)\\b)");

    static ConfigText of(String text, String source) {
        return new ConfigText(Json.isBlank(text) ? "{\n}\n" : text, source);
    }

    /** Accepts true, false and null in any letter case, since people who write Python type {@code True}. */
    ConfigOutline outline() {
        String lowered = COMMENT_STRING_OR_KEYWORD
                .matcher(text)
                .replaceAll(
                        found -> found.group(1) == null ? "$0" : found.group(1).toLowerCase(Locale.ROOT));
        return ConfigOutline.of(lowered, source);
    }

    ConfigText with(String key, Object value) {
        Optional<ConfigOutline.Member> member = find(key);
        if (member.isPresent()) {
            return spliced(member.get().valueStart(), member.get().end(), Json.write(value));
        }
        ConfigOutline outline = outline();
        String line = (text.contains("\r\n") ? "\r\n" : "\n") + "  \"" + key + "\": " + Json.write(value);
        return spliced(
                outline.opening(), outline.opening(), line + (outline.members().isEmpty() ? "" : ","));
    }

    ConfigText without(String key) {
        Optional<ConfigOutline.Member> found = find(key);
        if (found.isEmpty()) {
            return this;
        }
        ConfigOutline.Member member = found.get();
        List<ConfigOutline.Member> members = outline().members();
        int index = members.stream().map(ConfigOutline.Member::start).toList().indexOf(member.start());
        ConfigText shorter = withoutCommaAt(member.end());
        boolean lastWithNoComma = shorter.equals(this) && index > 0;
        shorter = shorter.withoutSpan(member.start(), member.end());
        return (lastWithNoComma ? shorter.withoutCommaAt(members.get(index - 1).end()) : shorter).without(key);
    }

    private ConfigText withoutCommaAt(int offset) {
        Matcher comma = FOLLOWING_COMMA.matcher(text).region(offset, text.length());
        return comma.lookingAt() ? spliced(comma.start(1), comma.end(1), "") : this;
    }

    /** Also removes the line, if that leaves it blank. */
    private ConfigText withoutSpan(int start, int end) {
        int lineStart = text.lastIndexOf('\n', start) + 1;
        int lineEnd = text.indexOf('\n', end) + 1;
        boolean alone = lineEnd > 0 && (text.substring(lineStart, start) + text.substring(end, lineEnd)).isBlank();
        return alone ? spliced(lineStart, lineEnd, "") : spliced(start, end, "");
    }

    /** If the key is repeated, returns the last member, which is the one that takes effect. */
    Optional<ConfigOutline.Member> find(String key) {
        return outline().members().stream()
                .filter(member -> member.key().replace('_', '-').equalsIgnoreCase(key))
                .reduce((earlier, later) -> later);
    }

    private ConfigText spliced(int start, int end, String replacement) {
        return new ConfigText(text.substring(0, start) + replacement + text.substring(end), source);
    }
}
