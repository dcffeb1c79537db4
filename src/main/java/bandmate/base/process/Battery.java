package bandmate.base.process;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whether the machine is running out of charge, where the system reports that. */
public final class Battery {
    private static final int LOW_PERCENT = 20;
    private static final Pattern MAC_DISCHARGING = Pattern.compile("(\\d{1,3})%; discharging");

    private Battery() {}

    public static boolean isLow() {
        return Desktop.isMac()
                ? isLowByPmset(Programs.ask("pmset", "-g", "batt").orElse(""))
                : isLowIn(Path.of("/sys/class/power_supply"));
    }

    static boolean isLowByPmset(String report) {
        Matcher discharging = MAC_DISCHARGING.matcher(report);
        return discharging.find() && Integer.parseInt(discharging.group(1)) <= LOW_PERCENT;
    }

    /** A mouse's battery is listed here too, under another name. */
    static boolean isLowIn(Path supplies) {
        try (DirectoryStream<Path> batteries = Files.newDirectoryStream(supplies, "BAT*")) {
            for (Path battery : batteries) {
                if (Files.readString(battery.resolve("status")).startsWith("Discharging")
                        && Integer.parseInt(Files.readString(battery.resolve("capacity"))
                                        .strip())
                                <= LOW_PERCENT) {
                    return true;
                }
            }
            return false;
        } catch (IOException | NumberFormatException unavailable) {
            return false;
        }
    }
}
