package bandmate.command;

import java.util.List;

public final class QuitCommand implements Command {
    @Override
    public String name() {
        return "quit";
    }

    @Override
    public List<String> aliases() {
        return List.of("exit");
    }

    @Override
    public Usage usage() {
        return new Usage("Leave. Ctrl+C and Ctrl+D do too.", "quit").onlyAt(Prompt.OWN);
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        call.caller().quit();
    }
}
