package bandmate.band.world;

import bandmate.settings.PetSlot;
import bandmate.settings.Setting;
import bandmate.settings.Team;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Now and then invites a pet from the dex that is not on the team, for a minute. It never downloads any art. */
final class OldFriends {
    private static final long LEAST_INTERVAL = Duration.ofMinutes(40).toMillis();
    private static final long VISIT_MILLIS = Duration.ofMinutes(1).toMillis();

    private final WorldServices services;
    private final RandomGenerator random;
    private Optional<ActivePet> visiting = Optional.empty();
    private boolean isWelcome;

    /** When the visit ends, or else when the next begins. */
    private long nextChange;

    OldFriends(WorldServices services, RandomGenerator random) {
        this.services = services;
        this.random = random;
        this.nextChange = interval();
    }

    private long interval() {
        return random.nextLong(LEAST_INTERVAL, 3 * LEAST_INTERVAL);
    }

    Optional<ActivePet> visiting() {
        return visiting;
    }

    boolean isDue() {
        return isWelcome && services.time().millis() >= nextChange;
    }

    void follow(boolean nowWelcome, Creature host) {
        isWelcome = nowWelcome;
        if (isDue() || (!isWelcome && visiting.isPresent())) {
            nextChange = services.time().millis() + interval();
            if (visiting.isEmpty()) {
                invite(host);
            } else {
                visiting = Optional.empty();
            }
        }
    }

    private void invite(Creature host) {
        Team team = services.store().team();
        List<String> ids = services.store().pets().entrySet().stream()
                .filter(pet -> pet.getValue().hasHistory()
                        && team.memberWithId(pet.getKey()).isEmpty()
                        && !pet.getKey().equals(host.activePet().shown().id()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(ids, new Random(random.nextLong()));
        services.loader().readFirstCached(ids, services.settings().current().get(Setting.STYLE), art -> {
            visiting = Optional.of(
                    new ActivePet(services, PetSlot.ofMember(art.listing().id()), art));
            nextChange = services.time().millis() + VISIT_MILLIS;
        });
    }
}
