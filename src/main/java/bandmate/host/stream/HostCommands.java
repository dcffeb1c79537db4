package bandmate.host.stream;

import bandmate.config.Setting;
import bandmate.config.Settings;
import bandmate.runtime.Message;
import bandmate.runtime.command.PromptCommand;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Routes the commands of a host that carries out actions. What only the host can do, such as hiding the band, goes back
 * to it as an {@code action} line. Most other commands go on to the band.
 */
final class HostCommands {
    private final Consumer<Record> host;

    HostCommands(Consumer<Record> host) {
        this.host = host;
    }

    /** Returns the message for the band, or empty if the command was dealt with here. */
    Optional<Message> route(String line, HostOffer offer, Settings settings) {
        Optional<Message> forBand = dispatch(line, offer, settings);
        if (offer.picker()) {
            host.accept(new PetLines.Plain("received", null));
        }
        return forBand;
    }

    private Optional<Message> dispatch(String line, HostOffer offer, Settings settings) {
        PromptCommand.Line typed = PromptCommand.Line.of(line);
        Optional<Message> forBand = Optional.of(new Message.Typed(line));
        if (typed.command().isEmpty()) {
            return forBand;
        }
        switch (typed.command().get()) {
            case SHOW, SETUP -> act(Words.of(typed.command().get()));
            case HIDE -> {
                act("hide");
                return forBand;
            }
            case PICK -> {
                if (!offer.picker()) {
                    return forBand;
                }
                act("pick");
            }
            case PANE -> pane(typed.argument());
            case HELP -> help(offer);
            case QUIT -> tell("The pet ends with the session. /bandmate hide puts it away.");
            case PET -> {
                warnIfPetIsFixed(typed.argument(), settings);
                return forBand;
            }
            default -> {
                return forBand;
            }
        }
        return Optional.empty();
    }

    private void help(HostOffer offer) {
        if (offer.blocks()) {
            host.accept(new PetLines.Block("block", PromptCommand.shortHelp(), null));
        } else {
            tell(PromptCommand.helpForHost());
        }
    }

    private void pane(String argument) {
        switch (argument.toLowerCase(Locale.ROOT)) {
            case "", "on" -> act("pane");
            case "off" -> act("pane off");
            default -> tell("Say 'pane' to open the pet's pane, or 'pane off' to close it.");
        }
    }

    /** The mod passes the pet in Claude Code's /config as a flag, which outranks the saved choice at every start. */
    private void warnIfPetIsFixed(String argument, Settings settings) {
        if (!argument.isEmpty() && settings.source(Setting.PET) == Settings.Source.FLAG) {
            tell("/config sets the pet to " + PlainText.of(settings.text(Setting.PET))
                    + ". New sessions start with that one, unless their project has its own.");
        }
    }

    private void act(String action) {
        host.accept(new PetLines.Action("action", action));
    }

    private void tell(String text) {
        host.accept(new PetLines.Plain("notice", text));
    }
}
