package bandmate.base.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatteryTest {
    @ParameterizedTest
    @CsvSource({
        "BAT0, Discharging, 12, true",
        "BAT0, Charging, 12, false",
        "BAT1, Discharging, 60, false",
        "hid-mouse, Discharging, 5, false"
    })
    void linuxTellsByFiles(String name, String status, String capacity, boolean low, @TempDir Path supplies)
            throws IOException {
        Path battery = Files.createDirectory(supplies.resolve(name));
        Files.writeString(battery.resolve("status"), status + "\n");
        Files.writeString(battery.resolve("capacity"), capacity + "\n");
        assertThat(Battery.isLowIn(supplies)).isEqualTo(low);
    }

    @ParameterizedTest
    @CsvSource({"9%; discharging; 0:20 remaining, true", "9%; charging, false", "100%; discharging, false"})
    void macOsTellsByPmset(String report, boolean low) {
        assertThat(Battery.isLowByPmset(" -InternalBattery-0 (id=1)\t" + report))
                .isEqualTo(low);
    }
}
