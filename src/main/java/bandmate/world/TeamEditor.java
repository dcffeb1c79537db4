package bandmate.world;

import bandmate.Problem;
import bandmate.catalog.PetRequest;
import bandmate.catalog.Style;
import bandmate.config.ConfigFile;
import bandmate.config.Setting;
import bandmate.config.StoredSettings;
import bandmate.store.PetCollection;
import bandmate.store.PetFinder;
import bandmate.store.SavedPet;
import bandmate.store.Team;
import bandmate.text.PlainText;
import bandmate.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Lists the team, and changes who is on it. Each change returns what to tell the user. It reads and writes files. */
public record TeamEditor(PetFinder finder, ConfigFile config) {
    /** The words that may follow {@code team}, in the shell and at a prompt. */
    public static final List<String> ACTIONS = List.of("add", "remove");

    /** As {@code team --json} prints it. {@code kind} is the species with any shininess or form. */
    public record Member(String name, String species, String kind, int level, long turnsWatched, boolean usual) {}

    private Team teamIn(PetCollection collection) {
        return Team.of(StoredSettings.read(config), collection, finder);
    }

    public List<Member> members() {
        PetCollection collection = finder.savedPets().read();
        Team team = teamIn(collection);
        return team.members().stream()
                .map(member -> describe(member, team, collection))
                .toList();
    }

    private Member describe(String member, Team team, PetCollection collection) {
        boolean usual = member.equals(Team.USUAL);
        String id = usual ? team.petByProject().get(Team.USUAL) : member;
        if (id == null) {
            String asked = PlainText.abridge(PlainText.of(config.read().get(Setting.PET)), 40);
            return new Member(asked, asked, asked, 1, 0, true);
        }
        SavedPet saved = collection.get(id, finder.savedPets().clock().instant());
        String species = finder.nameOfKind(saved.lineage().kind());
        String name = (usual ? saved.namedBy(config.read()) : saved).nameOr(species);
        return new Member(
                name,
                species,
                finder.titleOfKind(saved.lineage().kind()),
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
            lines.add("After 'team add NAME', each session gets a different pet.");
        }
        finder.savedPets()
                .read()
                .eggs()
                .describe(SavedPet.dayOf(finder.savedPets().clock().instant()))
                .ifPresent(lines::add);
        return lines;
    }

    public String add(LoadResult pet) {
        return join(pet, team -> {
                    if (team.isFull()) {
                        throw new Problem("The team has its " + Team.MAX_MEMBERS
                                + " members. Make room with 'team remove NAME'.");
                    }
                    return team.joinedBy(pet.listing().id());
                })
                + " has joined the team.";
    }

    /** The new pet takes the place of a member after the first. */
    public String replace(String member, LoadResult pet) {
        String former = nameOf(member);
        String name = join(
                pet,
                team -> team.others().stream()
                        .map(id -> id.equals(member) ? pet.listing().id() : id)
                        .toList());
        return name + " has taken the place of " + former + " on the team.";
    }

    private String join(LoadResult pet, Function<Team, List<String>> newMembers) {
        String id = pet.listing().id();
        String name = nameOf(id);
        finder.savedPets().change(collection -> {
            Team team = teamIn(collection);
            if (team.memberWithId(id).isPresent()) {
                throw new Problem(name + " is on the team already.");
            }
            return collection
                    .withPet(id, finder.savedPets().clock().instant(), UnaryOperator.identity())
                    .withTeam(newMembers.apply(team));
        });
        return name;
    }

    private String nameOf(String id) {
        SavedPet saved = finder.savedPets().get(id);
        return saved.nameOr(Words.capitalised(finder.titleOfKind(saved.lineage().kind())));
    }

    /** The pet keeps all that it has earned. */
    public String remove(String typed) {
        PetCollection collection = finder.savedPets().read();
        Team team = teamIn(collection);
        String member = memberNamed(typed, team, collection)
                .orElseThrow(() -> new Problem.Usage("Nobody on the team is called '" + PlainText.fit(typed, 40)
                        + "'. It has "
                        + Words.list(members().stream().map(Member::name).toList(), "and") + "."));
        if (member.equals(Team.USUAL)) {
            throw new Problem("Your usual pet is always on the team. To change it, run 'bandmate pick'.");
        }
        finder.savedPets()
                .change(latest -> latest.withTeam(
                        latest.team().stream().filter(id -> !id.equals(member)).toList()));
        return nameOf(member) + " has left the team, and keeps its level.";
    }

    /** The name as {@code team add} takes it comes first, so that "shiny eevee" and "eevee" are two pets. */
    private Optional<String> memberNamed(String typed, Team team, PetCollection collection) {
        return finder.findChosen(PetRequest.typed(typed, Style.SKY))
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
