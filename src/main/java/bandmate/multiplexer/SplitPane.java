package bandmate.multiplexer;

import bandmate.system.ProcessTree;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A pane under which a pet can have a pane of its own. Every method may run a program. */
public interface SplitPane extends Pane {
    /** The option by which a pet is told the id of the pane that it serves. */
    String SERVE_OPTION = "--serve-pane";

    /** Whether a pet's pane here would be drawn in real pixels. */
    boolean showsPixels();

    /** Runs a pet in a new pane under this one, and leaves the focus where it was. The new pane closes when the pet exits. */
    void openPet(PetLaunch launch);

    /** Asks for the pet's pane to grow by this many rows, or to shrink. It may get only some of them. */
    default void resizePet(Pane pet, int moreRows) {}

    default boolean hasPet() {
        return petProcesses().findAny().isPresent();
    }

    default void closePet() {
        petProcesses().forEach(ProcessHandle::destroy);
    }

    private Stream<ProcessHandle> petProcesses() {
        List<String> serving = List.of(SERVE_OPTION, id());
        return ProcessTree.all().stream()
                .filter(process -> Collections.indexOfSubList(ProcessTree.argumentsOf(process), serving) >= 0);
    }
}
