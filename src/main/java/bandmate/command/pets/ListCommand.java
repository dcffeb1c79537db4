package bandmate.command.pets;

import bandmate.base.PlainText;
import bandmate.base.Problem;
import bandmate.base.Words;
import bandmate.command.Arguments;
import bandmate.command.Call;
import bandmate.command.Command;
import bandmate.command.Usage;
import bandmate.pet.catalog.Catalog;
import bandmate.pet.catalog.OwnPet;
import bandmate.pet.catalog.Species;
import bandmate.pet.store.SavedPet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

public final class ListCommand implements Command {
    @Override
    public String name() {
        return "list";
    }

    @Override
    public Usage usage() {
        return new Usage("Search the pets, and see which are cached.", "list mime")
                .words("[TEXT]", Usage.PET_NAMES, "A number, a type, or a part of a name.")
                .flag("--cached", "Only those that need no network.");
    }

    @Override
    public void run(Arguments typed, Call call) {
        String text = typed.text();
        Catalog catalog = call.services().catalog();
        Collection<SavedPet> adopted = call.services().savedPets().all().values();
        List<String> cached = catalog.cache().folders();
        List<String> lines = new ArrayList<>();
        for (OwnPet own : OwnPet.values()) {
            if (Words.of(own).contains(Species.simplified(text))) {
                lines.add(line("", own.title(), "built in", Words.of(own), adopted));
            }
        }
        for (Path folder : catalog.codexPets()) {
            String name = PlainText.of(String.valueOf(folder.getFileName()));
            if (Species.simplified(name).contains(Species.simplified(text))) {
                lines.add(line("", name, "Codex pet", folder.toString(), adopted));
            }
        }
        for (Species species : Species.all()) {
            String number = Species.fourDigits(species.dex());
            String mark = cachedMark(
                    cached.stream().filter(folder -> folder.startsWith(number)).toList());
            if (species.matches(text) && !(typed.has("--cached") && mark.isEmpty())) {
                lines.add(line(number, species.name(), mark, number, adopted));
            }
        }
        if (lines.isEmpty()) {
            throw new Problem("no pet matches '" + PlainText.fit(text, 40) + "'. "
                    + Species.suggestion(text).orElse("Try fewer letters"));
        }
        call.show(lines);
    }

    private static String cachedMark(List<String> folders) {
        List<String> variants = folders.stream()
                .map(folder -> folder.length() == 4 ? "usual" : folder.substring(5))
                .toList();
        return variants.isEmpty()
                ? ""
                : variants.equals(List.of("usual")) ? "cached" : "cached: " + String.join(", ", variants);
    }

    private static String line(String number, String name, String mark, String kind, Collection<SavedPet> adopted) {
        String kept = adopted.stream()
                .filter(saved -> saved.lineage().kind().equals(kind)
                        || (!kind.startsWith("/") && saved.lineage().kind().startsWith(kind + "-")))
                .map(saved -> "  " + (saved.nickname().isEmpty() ? "" : saved.nameOr("") + ", ") + saved.describe())
                .collect(Collectors.joining(";"));
        return (PlainText.pad(number, 6) + PlainText.pad(name, Math.max(14, PlainText.width(name) + 1)) + mark + kept)
                .stripTrailing();
    }
}
