package bandmate.band.host.stream;

import bandmate.base.json.Json;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One line from the host. A field of the wrong type is reported, and then read as absent. */
final class HostLine {
    private final Map<String, Object> fields;
    private final Consumer<String> errors;

    /** Throws a {@link bandmate.Problem} if the line is not a JSON object. */
    HostLine(String line, Consumer<String> errors) {
        this.fields = Json.readObject(line, "a message");
        this.errors = errors;
    }

    /** Empty if it is absent. */
    String text(String name) {
        return field(name, String.class, "text in quotes").orElse("");
    }

    double number(String name, double absent) {
        return field(name, Number.class, "a number").map(Number::doubleValue).orElse(absent);
    }

    /** Drops a fraction, and clamps what is out of range. */
    int integer(String name, int absent) {
        return (int) number(name, absent);
    }

    boolean flag(String name, boolean absent) {
        return field(name, Boolean.class, "true or false").orElse(absent);
    }

    private <T> Optional<T> field(String name, Class<T> type, String expected) {
        Optional<Object> value = Optional.ofNullable(fields.get(name));
        if (value.isPresent() && !type.isInstance(value.get())) {
            errors.accept(name + " must be " + expected + ", so it was ignored");
        }
        return value.filter(type::isInstance).map(type::cast);
    }
}
