package bandmate.command;

import bandmate.base.Problem;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** One run of a command: who called it, with which settings, on which machine. {@code isSilent} drops what it says. */
public record Call(Arguments typed, Caller caller, Services services, boolean isSilent) {
    public Call(Arguments typed, Caller caller, Services services) {
        this(typed, caller, services, false);
    }

    public Call silenced() {
        return new Call(typed, caller, services, true);
    }

    /** The flags and variables, without the config file. */
    public Settings given() {
        return typed.settings().over(caller.given());
    }

    public Settings settings() {
        return withStored(given());
    }

    Settings withStored(Settings given) {
        Settings stored = services.choices().readConfig();
        // A pet that is named in words is described in full, so it is not shiny because the usual pet is.
        boolean namesAnother = typed.wordsNameAPet() && !typed.text().equalsIgnoreCase(stored.get(Setting.PET));
        return given.over(namesAnother ? stored.without(List.of(Setting.SHINY)) : stored);
    }

    /** For a command that can do without the config file. */
    public Settings settingsEvenIfBroken() {
        Settings given = given();
        try {
            return given.over(services.choices().readConfig());
        } catch (Problem broken) {
            return given;
        }
    }

    public PetLookup pets() {
        return new PetLookup(this);
    }

    public Instant now() {
        return services.clock().instant();
    }

    public void say(String line) {
        if (!isSilent) {
            caller.output().say(line);
        }
    }

    public void show(List<String> lines) {
        caller.output().show(lines);
    }

    /** Has every running band read the files again. These settings are the ones that were saved. */
    public void wakeBands(Collection<Setting<?>> saved) {
        caller.noteSaved(saved);
        services.inbox().roster().wakeOthers();
    }

    public void wakeBands() {
        wakeBands(List.of());
    }
}
