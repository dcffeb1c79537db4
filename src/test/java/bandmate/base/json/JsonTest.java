package bandmate.base.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bandmate.agent.model.Activity;
import bandmate.base.Problem;
import bandmate.terminal.tty.Protocol;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    private record Sample(String zebra, Protocol protocol, List<Activity> list, Integer absent) {}

    private record Numbers(int count, List<Integer> more) {}

    @Test
    void aRecordIsWrittenInItsOwnOrderWithOurSpellingsAndNoNulls() {
        assertThat(Json.write(new Sample("z", Protocol.KITTY_PLACEHOLDER, List.of(Activity.IDLE), null)))
                .isEqualTo("{\"zebra\":\"z\",\"protocol\":\"kitty-placeholder\",\"list\":[\"idle\"]}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"count\":\"3\"} | count must be a number",
                "{\"more\":{}} | more must be a list",
                "{\"more\":[true]} | expected a number",
                "[] | expected an object",
                "null | expected an object",
                "{} {} | unexpected text"
            })
    void theErrorNamesAFieldOfTheWrongType(String text, String message) {
        assertThatThrownBy(() -> Json.read(Numbers.class, text, "it"))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("it, line 1: " + message);
    }

    @Test
    void controlCharactersAreEscaped() {
        assertThat(Json.write(List.of("é\u009b\u202e"))).isEqualTo("[\"é\\u009b\\u202e\"]");
    }
}
