package bandmate.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlainTextTest {
    @Test
    void aLineBreaksAtSpacesAndKeepsItsAlignment() {
        assertThat(PlainText.breakAtSpaces("  pet NAME    adopt 日本語 or another", 22))
                .containsExactly("  pet NAME    adopt", "日本語 or another");
    }

    @Test
    void aWordWiderThanTheLineStaysWhole() {
        assertThat(PlainText.breakAtSpaces("see /a/very/long/path now", 8))
                .containsExactly("see", "/a/very/long/path", "now");
        assertThat(PlainText.breakAtSpaces("", 8)).containsExactly("");
    }
}
