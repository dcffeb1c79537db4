package bandmate.runtime.command;

import bandmate.config.ConfigFile;
import bandmate.config.LiveSettings;
import bandmate.runtime.AgentFeed;
import bandmate.runtime.Alerts;
import bandmate.runtime.Notices;
import bandmate.runtime.Services;
import bandmate.runtime.Voice;
import bandmate.world.ActivePets;
import bandmate.world.World;
import bandmate.world.WorldServices;

/** The parts of a band that commands act on. */
public record CommandContext(
        Services services,
        WorldServices petServices,
        World world,
        ActivePets pets,
        AgentFeed feed,
        Alerts alerts,
        Notices notices,
        Voice voice) {
    LiveSettings settings() {
        return petServices.settings();
    }

    ConfigFile config() {
        return services.config();
    }
}
