package bandmate.cli;

import bandmate.Problem;
import bandmate.session.Event;
import bandmate.session.Kind;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import bandmate.text.Words;

final class EventCommand implements Command {
    private static final Value KIND = Value.oneOf(Kind.sendable());

    @Override
    public Usage usage() {
        return new Usage(
                        "event",
                        "Tell the running pets what an agent or any other tool is doing.",
                        "bandmate event prompt; make; bandmate event done")
                .words("KIND", "1", KIND.choices(), "One of " + String.join(", ", KIND.choices()) + ".")
                .option("--session", Setting.SESSION.value(), "The session that it is about.");
    }

    @Override
    public void run(Invocation call) {
        if (call.words().size() != 1) {
            throw new Problem.Usage("say which one event to send: " + String.join(", ", KIND.choices()));
        }
        Kind kind = Words.find(
                        Kind.class, KIND.read(call.words().get(0), "the kind").toString())
                .orElseThrow();
        call.inbox().send(Event.of(kind, call.given().text(Setting.SESSION), call.pane(), 0, false));
    }
}
