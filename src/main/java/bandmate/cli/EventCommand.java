package bandmate.cli;

import bandmate.Problem;
import bandmate.agent.Event;
import bandmate.agent.EventKind;
import bandmate.agent.Origin;
import bandmate.config.Setting;
import bandmate.config.Value;
import bandmate.system.ProcessId;
import bandmate.text.Words;
import java.time.Instant;
import java.util.stream.Stream;

final class EventCommand implements Command {
    private static final String CLEAR = "clear";

    @Override
    public String name() {
        return "event";
    }

    @Override
    public Usage usage() {
        return new Usage(
                        "Tell the running pets what an agent or any other tool is doing.",
                        "bandmate event waiting --session deploy",
                        "bandmate event clear")
                .words(
                        "KIND",
                        "1",
                        kinds().choices(),
                        "One of " + String.join(", ", EventKind.sendable())
                                + "; or clear, to forget all that this command has told.")
                .option("--session", Setting.SESSION.value(), "The session that it is about.");
    }

    @Override
    public void run(Invocation call) {
        if (call.words().size() != 1) {
            throw new Problem.Usage("say which one event to send: " + String.join(", ", kinds().choices()));
        }
        String kind = kinds().read(call.words().get(0), "the kind");
        String session = call.given().text(Setting.SESSION);
        if (kind.equals(CLEAR)) {
            clear(call, session);
        } else {
            send(
                    call,
                    Words.find(EventKind.class, kind).orElseThrow(),
                    Origin.of(session, ProcessId.NONE, call.pane(), call.workingFolder()));
        }
        // There may be no pet and no hook to do this.
        if (call.inbox().isCrowded()) {
            call.inbox().tidy(call.trackerSoFar().sessionIds(), Instant.now());
        }
        if (Words.find(EventKind.class, kind).filter(EventKind::isTouch).isPresent()) {
            call.trackerSoFar().agents().stream()
                    .filter(agent -> session.isEmpty() || agent.isKnownAs(session))
                    .forEach(call::markSeen);
        }
    }

    private static void clear(Invocation call, String session) {
        call.trackerSoFar().withoutProcess().stream()
                .filter(origin -> session.isEmpty() || session.equals(origin.session()))
                .forEach(origin -> send(call, EventKind.END, origin));
    }

    private static void send(Invocation call, EventKind kind, Origin origin) {
        call.inbox().send(Event.of(kind, Event.Source.COMMAND, origin, Instant.now()));
    }

    private static Value<String> kinds() {
        return Value.oneOf(
                Stream.concat(EventKind.sendable().stream(), Stream.of(CLEAR)).toList());
    }
}
