package bandmate.command;

import bandmate.agent.model.Agent;
import bandmate.agent.remote.Machine;
import bandmate.pet.catalog.Listing;
import bandmate.pet.model.Cue;
import bandmate.pet.model.MoveRequest;
import bandmate.settings.PetSlot;
import bandmate.settings.Setting;
import bandmate.settings.Settings;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The shell or the band in which a command was typed. A command calls it on the command's own thread. */
public interface Caller {
    /**
     * What "here" and "the pet" mean to the user.
     *
     * @param folder the one that the shell or the band runs in
     * @param agents those that a band follows
     * @param pets each finds one that a band shows
     * @param member the member of the team that a band shows, if it follows only that member's session
     */
    record Here(String folder, List<Agent> agents, List<Supplier<Listing>> pets, Optional<PetSlot.Member> member) {}

    Prompt prompt();

    /** The variables, and a band's own flags. */
    Settings given();

    Here here();

    Output output();

    /** On any machine, as they were when the command was typed, so that a late command marks no newer outcome as seen. */
    List<Agent> agents();

    List<Machine> machines();

    void markSeen(Agent agent);

    /** Whether the user is typing at this agent's own prompt. */
    boolean isHostedBy(Agent agent);

    /** With no agent, the touch is for every pet. */
    void touch(Cue touch, Optional<Agent> agent);

    void useMove(MoveRequest move);

    /** Whether the band's host has asked for no motion. */
    default boolean hasReducedMotion() {
        return false;
    }

    void throwBall();

    /** The command has written files, and these settings among them. A band's flags for those no longer apply. */
    void noteSaved(Collection<Setting<?>> settings);

    /** Takes the same way as a real alert, and tells the user what to do if none appears. */
    void sendTrialAlert();

    /** A shell waits for the trial. A band goes on, and reports a failure when it comes. */
    default void sendTrialTo(AlertScript script) {
        script.runTrial();
    }

    /** Does nothing in a shell. */
    default void quit() {}

    /** Fails if a later command has taken this one's place. */
    default void requireWanted() {}
}
