package bandmate.pet.catalog;

import bandmate.base.Words;
import bandmate.pet.model.Move;
import java.util.List;
import java.util.stream.Stream;

/** The moves that a kind of pet learns, in order. */
public record Learnset(List<Lesson> lessons) {
    private static final int MOST_KNOWN = 4;

    public record Lesson(int level, Move move) {}

    /** A form has the moves of its species. It reads bandmate's own tables, so a caller should keep the result. */
    public static Learnset of(Listing pet) {
        if (Species.numbered(pet.species()).isPresent()) {
            List<String> moves = Species.linesOf("moves.txt");
            return new Learnset(Stream.of(Species.linesOf("learnsets.txt")
                            .get(pet.species() - 1)
                            .split(" "))
                    .map(lesson -> lesson.split(":", 2))
                    .map(lesson -> lessonOf(Integer.parseInt(lesson[0]), moves.get(Integer.parseInt(lesson[1]))))
                    .toList());
        } else if (pet.isFromPath()) {
            return new Learnset(List.of(lessonOf(1, "normal blow Tackle"), lessonOf(10, "normal shot Swift")));
        }
        List<Lesson> own = List.of(
                lessonOf(1, "normal blow Mallet Tap"),
                lessonOf(1, "fairy shot Chime"),
                lessonOf(5, "steel aura Curl Up"),
                lessonOf(10, "ground blow Rolling Scale"),
                lessonOf(16, "steel shot Bell Toll"),
                lessonOf(30, "psychic shot Carillon"));
        return new Learnset(pet.name().equals(OwnPet.PLINK.title()) ? own.subList(0, MOST_KNOWN) : own);
    }

    /** The move is as a row of moves.txt has it. */
    private static Lesson lessonOf(int level, String move) {
        String[] fields = move.split(" ", 3);
        return new Lesson(
                level,
                new Move(
                        fields[2],
                        fields[0],
                        Words.find(Move.Form.class, fields[1]).orElseThrow()));
    }

    /** The last four that it has learnt, the oldest first. There is always at least one. */
    public List<Move> knownAt(int level) {
        List<Move> learnt = lessons.stream()
                .filter(lesson -> lesson.level() <= Math.max(1, level))
                .map(Lesson::move)
                .toList();
        return learnt.subList(Math.max(0, learnt.size() - MOST_KNOWN), learnt.size());
    }
}
