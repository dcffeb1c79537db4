package bandmate.world;

import bandmate.behaviour.Activity;
import bandmate.behaviour.Cue;
import bandmate.behaviour.Pet;
import bandmate.behaviour.Pose;
import bandmate.behaviour.State;
import bandmate.scene.Caption;
import bandmate.scene.Scene;
import bandmate.scene.Stage;
import bandmate.scene.Viewport;
import bandmate.sprite.Sprite;
import bandmate.store.SavedPet;
import bandmate.text.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The creatures on show, and where they stand. Only {@link #stage} lays them out; a query changes nothing. */
public final class World {
    /** What a stage is made from. */
    private record Staging(List<Sprite> sprites, Viewport viewport, boolean withPortrait) {}

    private final List<Adoption> adoptions;
    private @Nullable Staging staging;
    private @Nullable Stage stage;
    private boolean visible;

    /** The first has the portrait and the caption. */
    public World(List<Adoption> adoptions) {
        this.adoptions = adoptions;
    }

    private Creature lead() {
        return adoptions.get(0).creature();
    }

    private void forEachPet(Consumer<Pet> change) {
        adoptions.forEach(adoption -> change.accept(adoption.creature().pet()));
    }

    public void advanceTo(long bandTime) {
        adoptions.forEach(adoption -> adoption.creature().advanceTo(bandTime));
    }

    /** Time that the machine slept through. */
    public void rest(Duration away) {
        forEachPet(pet -> pet.restore(pet.vitals().restedFor(away)));
    }

    public void follow(Activity activity) {
        forEachPet(pet -> pet.follow(activity));
    }

    public void setConditions(boolean calm, boolean lowBattery) {
        forEachPet(pet -> {
            pet.setCalm(calm);
            pet.setLowBattery(lowBattery);
        });
    }

    public void notice(Cue cue, String tool) {
        adoptions.forEach(adoption -> adoption.creature().notice(cue, tool));
        if (cue == Cue.POKE || cue == Cue.STROKE) {
            save();
        }
    }

    public void countTurn(Predicate<String> isFirst) {
        adoptions.forEach(adoption -> adoption.countTurn(isFirst));
    }

    /** The pointer is at this column of the band. A click on a creature pokes it. */
    public void point(double column, boolean click) {
        for (int i = 0; stage != null && i < adoptions.size(); i++) {
            Pet pet = adoptions.get(i).creature().pet();
            if (click && stage.track(i).touches(column, pet.pose())) {
                pet.notice(Cue.POKE);
            }
            pet.seePointer(stage.track(i).positionOf(column));
        }
    }

    /** Fits the creatures to the room that there is, which is none while hidden. {@code atRightEnd} holds them there. */
    public void stage(Optional<Viewport> viewport, boolean withPortrait, boolean atRightEnd) {
        visible = viewport.isPresent();
        adoptions.forEach(adoption -> adoption.setVisible(visible));
        if (viewport.isEmpty()) {
            return;
        }
        List<Sprite> sprites = new ArrayList<>();
        adoptions.forEach(adoption -> sprites.add(adoption.creature().art().sprite()));
        Staging wanted = new Staging(sprites, viewport.get(), withPortrait);
        Stage current =
                stage != null && wanted.equals(staging) ? stage : new Stage(sprites, viewport.get(), withPortrait);
        for (int i = 0; i < adoptions.size(); i++) {
            Creature creature = adoptions.get(i).creature();
            creature.stepOnto(current.track(i));
            if (atRightEnd
                    && creature.pet().pose().position() < current.track(i).range()) {
                creature.pet().moveTo(current.track(i).range());
            }
            current.track(i).follow(creature.pet().pose().position());
        }
        staging = wanted;
        stage = current;
    }

    /** Empty while the band is hidden. */
    public Optional<Scene> scene(Caption caption) {
        if (stage == null || !visible) {
            return Optional.empty();
        }
        List<Pose> poses = new ArrayList<>();
        forEachPet(pet -> poses.add(pet.pose()));
        return Optional.of(stage.scene(poses, lead().pet().emotion(), caption));
    }

    /** The band's time at which a picture next changes in anything but its position. */
    public long nextFrame() {
        long next = Long.MAX_VALUE;
        for (Adoption adoption : adoptions) {
            next = Math.min(next, adoption.creature().nextFrame());
        }
        return next;
    }

    public boolean isAnyoneWalking() {
        for (Adoption adoption : adoptions) {
            if (adoption.creature().pet().state() == State.WALK) {
                return true;
            }
        }
        return false;
    }

    public String name() {
        return lead().name();
    }

    public String describe() {
        Creature creature = lead();
        SavedPet now = creature.saved()
                .withVitals(creature.pet().vitals(), creature.saved().lastSeen());
        return creature.name() + " feels " + Words.of(creature.pet().emotion()) + ": " + now.describe() + ".";
    }

    public void save() {
        adoptions.forEach(adoption -> adoption.save(0));
    }

    public void close() {
        adoptions.forEach(Adoption::close);
    }
}
