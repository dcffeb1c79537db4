package bandmate.runtime.command;

import bandmate.Problem;
import bandmate.catalog.PetRequest;
import bandmate.config.Setting;
import bandmate.config.Value;
import bandmate.runtime.Block;
import bandmate.world.PetArt;
import bandmate.world.TeamEditor;
import java.util.function.Consumer;
import java.util.function.Function;

/** Carries out {@code team} at a prompt. */
final class TeamCommand {

    private final CommandContext band;
    private final CommandQueue queue;
    private final Consumer<Block> answer;
    private final TeamEditor editor;

    TeamCommand(CommandContext band, CommandQueue queue, Consumer<Block> answer) {
        this.band = band;
        this.queue = queue;
        this.answer = answer;
        this.editor = new TeamEditor(band.services().finder(), band.config());
    }

    void run(String typed) {
        String[] words = typed.split("\\s+", 2);
        if (typed.isEmpty()) {
            queue.read(editor::lines, lines -> answer.accept(new Block(lines)));
            return;
        }
        String action = Value.oneOf(TeamEditor.ACTIONS).read(words[0], "The word after 'team'");
        if (words.length < 2) {
            throw new Problem("Say which, as in 'team " + action + " snorlax'.");
        } else if (action.equals("add")) {
            loadAndChange(words[1], editor::add);
        } else {
            queue.write(() -> editor.remove(words[1]), band.notices()::tell);
        }
    }

    /** For {@code pet} in a session that has this member. */
    void replace(String member, String typed) {
        loadAndChange(typed, art -> editor.replace(member, art));
    }

    private void loadAndChange(String typed, Function<PetArt, String> change) {
        PetRequest request = PetRequest.typed(typed, band.settings().current().get(Setting.STYLE));
        queue.load(
                (loaded, failed) -> band.petServices().loader().load(request, loaded, failed),
                art -> queue.write(() -> change.apply(art), band.notices()::tell));
    }
}
