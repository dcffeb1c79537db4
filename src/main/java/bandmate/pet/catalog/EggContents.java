package bandmate.pet.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What an egg holds. The same egg always holds the same, so trying again changes nothing.
 *
 * @param candidates first stages that the user has not had; a later one stands in if nobody has drawn the earlier ones
 */
public record EggContents(List<Species> candidates, boolean shiny) {
    private static final int SHINY_ODDS = 12;
    private static final int RARE_ODDS = 25;
    private static final int MAX_CANDIDATES = 8;

    private static final Set<Integer> RARE = Species.linesOf("rare.txt").stream()
            .map(range -> range.split("-", 2))
            .flatMap(ends -> IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]))
                    .boxed())
            .collect(Collectors.toUnmodifiableSet());

    /** {@code had} holds dex numbers. */
    public static EggContents of(long seed, long eggNumber, Set<Integer> had, Style style) {
        Random random = new Random(new SplittableRandom(seed + eggNumber).nextLong());
        boolean shiny = random.nextInt(SHINY_ODDS) == 0;
        boolean rare = random.nextInt(RARE_ODDS) == 0;
        List<Species> all = new ArrayList<>(Species.all());
        Collections.shuffle(all, random);
        return new EggContents(
                all.stream()
                        .filter(species -> style != Style.CRYSTAL || species.dex() <= ArtKey.LAST_IN_BLACK_WHITE)
                        .filter(species -> !had.contains(species.dex()))
                        .sorted(Comparator.comparing(species -> isRare(species) != rare))
                        .filter(species -> Evolution.isFirstStage(species.name()))
                        .limit(MAX_CANDIDATES)
                        .toList(),
                shiny);
    }

    public static boolean isRare(Species species) {
        return RARE.contains(species.dex());
    }
}
