package bandmate.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FindingTest {
    @Test
    void longTextWrapsBesideTheSubject() {
        assertThat(new Finding("jump", "can only ring the bell", "Allow remote control.")
                        .format(32)
                        .lines())
                .containsExactly(
                        "! jump         can only ring the",
                        "               bell",
                        "               Fix: Allow remote",
                        "               control.");
    }
}
