package bandmate.command.pets;

import bandmate.agent.model.Agent;
import bandmate.agent.model.AgentState;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import java.util.Optional;

public final class BallCommand implements Command {
    @Override
    public String name() {
        return "ball";
    }

    @Override
    public Usage usage() {
        return new Usage("Throw it a ball.", "ball");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        whyNotToPlay(call).ifPresentOrElse(call::say, () -> {
            call.say("You throw the ball.");
            call.caller().throwBall();
        });
    }

    /** A sentence, if the bands would ignore a game now. */
    static Optional<String> whyNotToPlay(Call call) {
        if (call.services().offSwitch().read().isOffAt(call.now())) {
            return Optional.of("Not now: the pets are off. 'bandmate on' brings them back.");
        } else if (call.settings().get(Setting.CALM)) {
            return Optional.of("A calm pet keeps still. 'bandmate set calm off' lets it play.");
        } else if (call.caller().hasReducedMotion()) {
            return Optional.of("The pet keeps still, since this agent is set to reduce motion.");
        }
        return call.caller().agents().stream()
                .filter(agent -> agent.state() == AgentState.WAITING)
                .min(Agent.BY_URGENCY)
                .map(agent -> "Not now: " + agent.label() + " " + agent.news() + ".");
    }
}
