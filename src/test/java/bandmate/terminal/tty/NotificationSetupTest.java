package bandmate.terminal.tty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class NotificationSetupTest {
    @Test
    void theAdviceNamesWhatThisSystemMustAllow() {
        assertThat(new NotificationSetup(Map.of(), true).advice()).contains("Script Editor", "System Settings");
        assertThat(new NotificationSetup(Map.of("LC_TERMINAL", "iTerm2"), false).advice())
                .contains("Notification Center Alerts", "escape sequence-generated");
        assertThat(new NotificationSetup(Map.of(), false).advice()).doesNotContain("System Settings");
    }
}
