package bandmate.band.runtime;

import bandmate.agent.inbox.Claims;
import bandmate.band.host.Hint;
import bandmate.band.host.HostCapabilities;
import bandmate.base.concurrent.Worker;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Assignment;
import bandmate.settings.Place;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.EnumSet;
import java.util.Set;

/** Gives each {@link Hint} from whichever band first has reason to. */
final class Hints {
    private final BandParts band;
    private final Arranger arranger;
    private final Claims given;
    private final Worker worker;
    private final Set<Hint> pending = EnumSet.noneOf(Hint.class);
    private final Set<Hint> tried = EnumSet.noneOf(Hint.class);
    private boolean hasAskedForPerch;

    Hints(BandParts band, Arranger arranger) {
        this.band = band;
        this.arranger = arranger;
        this.given = Claims.ofHints(band.setup.services().folders());
        this.worker = band.workers.on(Workers.Queue.WRITE);
    }

    /** The hint waits for {@link #givePending}, so that a band that is off does not use it up. */
    void offer(Hint hint) {
        boolean isNews =
                switch (hint) {
                    case CHOOSE_PET -> isDefault(Setting.PET) && band.world.showsUsualPet();
                    case PERCH -> isDefault(Setting.PLACE);
                    default -> true;
                };
        if (isNews && !band.feed.isReplaced()) {
            pending.add(hint);
        }
    }

    private boolean isDefault(Setting<?> setting) {
        return band.settings().source(setting) == Settings.Source.DEFAULT;
    }

    void givePending() {
        if (!pending.isEmpty()) {
            pending.forEach(hint -> ifFirst(hint, () -> band.notices.tell(hint.advice())));
            pending.clear();
        }
    }

    /** Runs this on the loop, unless any band has given the hint before. */
    private void ifFirst(Hint hint, Runnable giving) {
        worker.submit(() -> given.claim(hint.name()), isFirst -> {
            if (isFirst) {
                giving.run();
            }
        });
    }

    /** A missing perch is mentioned each time that the user asks for one, but only once ever when it comes from the config file. */
    void checkPerch() {
        boolean isAskedFor = hasAskedForPerch || band.settings().source(Setting.PLACE) == Settings.Source.FLAG;
        if (arranger.host().perch() != HostCapabilities.Perch.MISSING
                || band.feed.isReplaced()
                || !tried.add(Hint.NO_PERCH)) {
            return;
        }
        if (isAskedFor) {
            band.notices.tell(Hint.NO_PERCH.advice());
            worker.execute(() -> given.claim(Hint.NO_PERCH.name()));
        } else {
            offer(Hint.NO_PERCH);
        }
    }

    void notePlaceChosen() {
        hasAskedForPerch = band.settings().get(Setting.PLACE) == Place.PERCH;
        tried.remove(Hint.NO_PERCH);
        if (hasAskedForPerch) {
            checkPerch();
        }
    }

    /** Mentions {@code hatch} once an egg is ready, and the team once two sessions run. */
    void suggestFeatures() {
        if (!band.aside.isFree()) {
            return;
        }
        if (!tried.contains(Hint.HATCH) && band.store.eggs().readyOn(SavedPet.dayOf(band.clock.now())) > 0) {
            suggest(Hint.HATCH);
        } else if (!tried.contains(Hint.TEAM)
                && !band.store.team().hasOthers()
                && band.feed.agents().stream().filter(Assignment::isSession).count() > 1) {
            suggest(Hint.TEAM);
        }
    }

    /** A host that cannot print gets it as an aside, so that it never takes a creature's place. */
    private void suggest(Hint hint) {
        boolean prints = arranger.host().has(HostCapabilities.Feature.NOTICES);
        if (prints || band.world.roomForAside(arranger.caption()).holds(hint.advice())) {
            tried.add(hint);
            ifFirst(hint, prints ? () -> band.notices.tell(hint.advice()) : () -> band.aside.show(hint.advice()));
        }
    }
}
