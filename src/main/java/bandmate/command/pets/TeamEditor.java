package bandmate.command.pets;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.pet.catalog.Listing;
import bandmate.pet.catalog.PetRequest;
import bandmate.pet.catalog.Style;
import bandmate.pet.store.PetCollection;
import bandmate.pet.store.PetFinder;
import bandmate.pet.store.SavedPet;
import bandmate.settings.PetChoices;
import bandmate.settings.Setting;
import bandmate.settings.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Lists the team, and changes who is on it.  It reads and writes files. */
public record TeamEditor(PetChoices choices) {

    /** As {@code team --json} prints it. {@code kind} is the species with any shininess or form. */
    public record Member(String name, String species, String kind, int level, long turnsWatched, boolean usual) {}

    private PetFinder finder() {
        return choices.finder();
    }

    public List<Member> members() {
        PetCollection collection = finder().savedPets().read();
        Team team = choices.teamIn(collection);
        return team.members().stream()
                .map(member -> describe(member, team, collection))
                .toList();
    }

    private Member describe(String member, Team team, PetCollection collection) {
        boolean usual = member.equals(Team.USUAL);
        String id = usual ? team.usualId().orElse(null) : member;
        if (id == null) {
            String asked = PlainText.abridge(PlainText.of(choices.readConfig().get(Setting.PET)), 40);
            return new Member(asked, asked, asked, 1, 0, true);
        }
        SavedPet saved = collection.get(id, finder().savedPets().clock().instant());
        String species = finder().nameOfKind(saved.lineage().kind());
        String name = (usual ? choices.readConfig().withNames(saved) : saved).nameOr(species);
        return new Member(
                name,
                species,
                finder().titleOfKind(saved.lineage().kind()),
                saved.growth().level(),
                saved.turnsWatched(),
                usual);
    }

    /** A row for each member, and a line on any egg. */
    public List<String> lines() {
        List<Member> members = members();
        List<String> lines = new ArrayList<>(PlainText.table(members.stream()
                        .map(member -> List.of(
                                member.name().equals(member.species())
                                        ? Words.capitalised(member.kind())
                                        : member.name() + " the " + member.kind(),
                                "level " + member.level(),
                                Words.count(member.turnsWatched(), "turn"),
                                member.usual() ? "your usual pet" : ""))
                        .toList())
                .lines()
                .toList());
        if (members.size() == 1) {
            lines.add("After 'bandmate team add NAME', each session gets a different pet.");
        }
        finder().savedPets()
                .read()
                .eggs()
                .describe(SavedPet.dayOf(finder().savedPets().clock().instant()))
                .ifPresent(lines::add);
        return lines;
    }

    public void add(Listing pet) {
        join(pet, team -> {
            if (team.isFull()) {
                throw new Problem("The team has its " + Team.MAX_MEMBERS
                        + " members. Make room with 'bandmate team remove NAME'.");
            }
            return team.joinedBy(pet.id());
        });
    }

    /** The new pet takes the place of a member after the first. */
    public String replace(String member, Listing pet) {
        String former = nameOf(member);
        join(
                pet,
                team -> team.others().stream()
                        .map(id -> id.equals(member) ? pet.id() : id)
                        .toList());
        return "It has taken the place of " + former + " on the team.";
    }

    private void join(Listing pet, Function<Team, List<String>> newMembers) {
        String id = pet.id();
        String name = nameOf(id);
        finder().savedPets().change(collection -> {
            Team team = choices.teamIn(collection);
            if (team.memberWithId(id).isPresent()) {
                throw new Problem(name + " is on the team already.");
            }
            return collection
                    .withPet(id, finder().savedPets().clock().instant(), UnaryOperator.identity())
                    .withTeam(newMembers.apply(team));
        });
    }

    private String nameOf(String id) {
        SavedPet saved = finder().savedPets().get(id);
        return saved.nameOr(
                Words.capitalised(finder().titleOfKind(saved.lineage().kind())));
    }

    /** The pet keeps all that it has earned. */
    public String remove(String typed) {
        PetCollection collection = finder().savedPets().read();
        Team team = choices.teamIn(collection);
        String member = memberNamed(typed, team, collection)
                .orElseThrow(() -> new Problem.Usage("Nobody on the team is called '" + PlainText.fit(typed, 40)
                        + "'. It has "
                        + Words.list(members().stream().map(Member::name).toList(), "and") + "."));
        if (member.equals(Team.USUAL)) {
            throw new Problem("Your usual pet is always on the team. To change it, use 'bandmate pet NAME'.");
        }
        finder().savedPets()
                .change(latest -> latest.withTeam(
                        latest.team().stream().filter(id -> !id.equals(member)).toList()));
        return nameOf(member) + " has left the team, and keeps its level.";
    }

    /** The name as {@code team add} takes it comes first, so that "shiny eevee" and "eevee" are two pets. */
    private Optional<String> memberNamed(String typed, Team team, PetCollection collection) {
        return finder().findChosen(PetRequest.typed(typed, Style.SKY))
                .flatMap(pet -> team.memberWithId(pet.id()))
                .or(() -> team.members().stream()
                        .filter(member -> {
                            Member described = describe(member, team, collection);
                            return member.equals(typed)
                                    || SavedPet.isSameName(described.name(), typed)
                                    || SavedPet.isSameName(described.species(), typed);
                        })
                        .findFirst());
    }
}
