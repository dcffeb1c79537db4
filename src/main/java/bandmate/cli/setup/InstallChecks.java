package bandmate.cli.setup;

import bandmate.agent.inbox.Inbox;
import bandmate.agent.inbox.InboxReader;
import bandmate.agent.model.Event;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.catalog.SpriteCache;
import bandmate.pet.store.SavedPets;
import bandmate.settings.PetChoices;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Looks at Java and our own files. */
public record InstallChecks(PetChoices choices, Inbox inbox) {
    public Finding java() {
        String found = Runtime.version() + " in " + System.getProperty("java.home");
        String trainedOn =
                System.getProperty("bandmate.archived", Runtime.version().toString());
        return Finding.unless(
                trainedOn.equals(Runtime.version().toString()),
                "java",
                found,
                "Java has changed since the install, so starting is slower. Run install.sh again.");
    }

    public List<Finding> files() {
        SavedPets savedPets = choices.finder().savedPets();
        return List.of(
                inboxFinding(), configFile(), readable("saved pets", savedPets.path(), savedPets::all), cachedPets());
    }

    private Finding configFile() {
        Finding read = readable(
                "config",
                choices.config().path(),
                () -> choices.finder().find(choices.readConfig().pet()));
        List<String> unknown = read.fix().isEmpty() ? choices.config().unknownKeys() : List.of();
        return unknown.isEmpty()
                ? read
                : new Finding(
                        "config",
                        read.found() + "; unknown keys: " + String.join(", ", unknown),
                        "'bandmate config list' has their spellings.");
    }

    private Finding inboxFinding() {
        try {
            Finding lastEvent = lastEvent();
            inbox.requireComplete(Instant.now());
            return lastEvent;
        } catch (Problem problem) {
            return new Finding(
                    "inbox",
                    String.valueOf(problem.getMessage()),
                    "Mend that folder, or name another in BANDMATE_RUNTIME_DIR, for both your agents and bandmate.");
        }
    }

    private Finding lastEvent() {
        List<Event> events = new ArrayList<>();
        try (InboxReader reader = inbox.reader()) {
            reader.drain(events::add);
        }
        return events.stream()
                .reduce((latest, next) -> next.at().isBefore(latest.at()) ? latest : next)
                .map(last -> Finding.fine(
                        "last event",
                        Words.of(last.kind()) + ", "
                                + Duration.between(last.at(), Instant.now()).toSeconds() + " s ago"))
                .orElse(Finding.fine("last event", "none yet. An agent that starts from now on will report"));
    }

    private static Finding readable(String subject, Path file, Runnable reading) {
        try {
            reading.run();
            return Finding.fine(subject, file + (Files.exists(file) ? "" : " (not written yet)"));
        } catch (Problem problem) {
            return new Finding(subject, String.valueOf(problem.getMessage()), "Mend the file, or move it away.");
        }
    }

    private Finding cachedPets() {
        SpriteCache cache = choices.finder().catalog().cache();
        List<String> folders;
        try {
            folders = cache.folders();
        } catch (Problem closed) {
            return new Finding(
                    "cache", String.valueOf(closed.getMessage()), "Allow reading the folder, or set XDG_CACHE_HOME.");
        }
        List<String> damaged = folders.stream()
                .filter(folder -> cache.damageIn(folder).isPresent())
                .toList();
        String found = Words.count(folders.size(), "pet") + " in " + cache.root();
        if (Files.exists(cache.root()) && !Files.isWritable(cache.root())) {
            return new Finding("cache", found + ", read-only", "Make the folder writable, or set XDG_CACHE_HOME.");
        }
        return Finding.unless(
                damaged.isEmpty(),
                "cache",
                found + (damaged.isEmpty() ? "" : "; damaged: " + String.join(", ", damaged)),
                "Run 'bandmate fetch --refresh'.");
    }
}
