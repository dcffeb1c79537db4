package bandmate.cli.agents;

import bandmate.agent.model.EventKind;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.cli.shell.Shell;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Prompt;
import bandmate.command.Usage;
import bandmate.settings.Setting;
import bandmate.settings.Value;
import java.util.stream.Stream;

public final class EventCommand implements Command {
    private static final String CLEAR = "clear";

    @Override
    public String name() {
        return "event";
    }

    @Override
    public Usage usage() {
        return new Usage("Tell the bands what your own tool is doing.", "event waiting --session deploy", "event clear")
                .onlyAt(Prompt.SHELL)
                .words(
                        "KIND",
                        Usage.Completer.firstOf(kinds().choices()),
                        "One of " + String.join(", ", EventKind.sendable())
                                + "; or clear, to forget all that this command has told.")
                .option("--session", Setting.SESSION.value(), "The session that it is about.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        if (typed.words().size() != 1) {
            throw new Problem.Usage("say which one event to send: " + String.join(", ", kinds().choices()));
        }
        String kind = kinds().read(typed.words().get(0), "the kind");
        String session = call.given().text(Setting.SESSION);
        Shell shell = Shell.of(call);
        if (kind.equals(CLEAR)) {
            shell.source().tracker().withoutProcess().stream()
                    .filter(origin -> session.isEmpty() || session.equals(origin.session()))
                    .forEach(origin -> shell.send(EventKind.END, origin));
        } else {
            shell.send(Words.find(EventKind.class, kind).orElseThrow(), session);
        }
        // There may be no band and no hook to do this.
        if (call.services().inbox().isCrowded()) {
            shell.source().readInbox(call.now());
            shell.source().update(call.now());
            call.services().inbox().tidy(shell.source().tracker().sessionIds(), call.now());
        }
    }

    private static Value<String> kinds() {
        return Value.oneOf(
                Stream.concat(EventKind.sendable().stream(), Stream.of(CLEAR)).toList());
    }
}
