package bandmate.command.pets;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Species;
import bandmate.pet.catalog.Style;
import bandmate.pet.model.Move;
import bandmate.pet.model.MoveRequest;
import bandmate.pet.store.Card;
import bandmate.pet.store.SavedPet;
import bandmate.settings.Team;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

public final class MoveCommand implements Command {
    @Override
    public String name() {
        return "move";
    }

    @Override
    public Usage usage() {
        return new Usage("Have it use one of its moves.", "move", "move ember")
                .words("[NAME]", Usage.Completer.NOTHING, "A move on its card, or the start of one. Default: any.");
    }

    @Override
    public Order order(Arguments typed) {
        return Order.NEVER_WAITS;
    }

    @Override
    public void run(Arguments typed, Call call) {
        List<Card> current =
                call.pets().current().stream().map(call.pets()::cardOf).toList();
        String wanted = Species.simplified(typed.text());
        SplittableRandom random = new SplittableRandom(call.now().toEpochMilli());
        Card user = wanted.isEmpty()
                ? current.get(random.nextInt(current.size()))
                : Stream.concat(current.stream(), othersThatMayBeOnShow(call))
                        .filter(card -> !matching(card, wanted).isEmpty())
                        .findFirst()
                        .orElseThrow(() -> unknown(current.get(0), typed.text()));
        List<Move> moves = matching(user, wanted);
        Move move = moves.get(wanted.isEmpty() ? random.nextInt(moves.size()) : 0);
        BallCommand.whyNotToPlay(call).ifPresentOrElse(call::say, () -> {
            call.say(move.usedBy(user.saved().nameOr(user.listing().name())));
            call.caller().useMove(new MoveRequest(move.name(), wanted.isEmpty()));
        });
    }

    /** The shortest name comes first, so that "thunder" is not Thunder Shock if the pet knows both. */
    private static List<Move> matching(Card card, String start) {
        return card.moves().stream()
                .filter(move -> Species.simplified(move.name()).startsWith(start))
                .sorted(Comparator.comparing(move -> move.name().length()))
                .toList();
    }

    /** A shell cannot tell which pets the bands show, so it tries those that were seen last. */
    private static Stream<Card> othersThatMayBeOnShow(Call call) {
        Map<String, SavedPet> pets = call.caller().here().pets().isEmpty()
                ? call.services().finder().readable().pets()
                : Map.of();
        return pets.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparing(SavedPet::lastSeen).reversed()))
                .limit(Team.MAX_MEMBERS)
                .flatMap(pet -> call
                        .services()
                        .finder()
                        .findKind(pet.getValue().lineage().kind(), Style.SKY)
                        .map(kind -> kind.withId(pet.getKey()))
                        .stream())
                .map(call.pets()::cardOf);
    }

    private static Problem unknown(Card card, String typed) {
        return new Problem.Usage(card.saved().nameOr(card.listing().name()) + " does not know '"
                + PlainText.fit(typed, 40) + "'. It knows "
                + Words.list(card.moves().stream().map(Move::name).toList(), "and") + ".");
    }
}
