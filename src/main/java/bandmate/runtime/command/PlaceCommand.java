package bandmate.runtime.command;

import bandmate.config.Place;
import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.Hints;
import bandmate.runtime.HostCapabilities;
import bandmate.runtime.Notices;
import bandmate.text.Words;
import java.util.Map;

/** The choice between the band and the perch, and telling the user where there is no perch. */
final class PlaceCommand {
    private static final String NO_PERCH =
            "There is no perch here, so the pet stays in its band. The perch needs Claude Code's fullscreen layout, in a wide enough window with images or 256 colours.";

    private final CommandContext band;
    private final CommandQueue queue;
    private final Notices notices;
    private final Hints hints;
    private boolean missing;
    private boolean askedForPerch;
    private boolean toldOfNoPerch;

    PlaceCommand(CommandContext band, CommandQueue queue, Hints hints) {
        this.hints = hints;
        this.band = band;
        this.queue = queue;
        this.notices = band.notices();
    }

    void setHost(HostCapabilities host, boolean replaced) {
        missing = host.perch() == HostCapabilities.Perch.MISSING;
        if (missing && !toldOfNoPerch && !replaced) {
            tellOfNoPerch();
        }
    }

    /** The user is told each time they ask for the perch, but only once ever when it comes from the config file. */
    private void tellOfNoPerch() {
        toldOfNoPerch = true;
        if (askedForPerch || band.settings().current().source(Setting.PLACE) == Settings.Source.FLAG) {
            hints.give("NO_PERCH", NO_PERCH);
        } else {
            hints.giveOnce("NO_PERCH", NO_PERCH);
        }
    }

    /** A user who has chosen a place knows of the perch already. */
    void suggestPerch() {
        if (band.settings().current().source(Setting.PLACE) == Settings.Source.DEFAULT) {
            hints.giveOnce("PERCH", "The band takes much of this window. After /bandmate perch the pet takes no rows.");
        }
    }

    void choose(Place place) {
        queue.changeSettings(band.config(), Map.of(Setting.PLACE, Words.of(place)), () -> answer(place));
    }

    private void answer(Place place) {
        toldOfNoPerch = false;
        askedForPerch = place == Place.PERCH;
        if (askedForPerch && missing) {
            tellOfNoPerch();
        } else {
            notices.tell("In Claude Code, the pet now lives "
                    + (askedForPerch ? "on the prompt, and takes no rows." : "in the band above the prompt."));
        }
    }
}
