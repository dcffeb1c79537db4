package bandmate.bench;

import bandmate.rig.Await;
import bandmate.rig.PseudoTerminal;
import bandmate.rig.StreamClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Types at an agent, and adds to {@code delays} how many milliseconds the pet took to show what came of it. */
record TimedUser(PseudoTerminal terminal, StreamClient pet, Map<String, List<Double>> delays, long pause) {
    TimedUser prompt(String text) throws IOException {
        return press(text).press("\r");
    }

    TimedUser press(String keys) throws IOException {
        Await.pause(pause);
        terminal.type(keys);
        return this;
    }

    void expect(String what, String caption) {
        long began = System.nanoTime();
        pet.awaitCaption(caption);
        delays.computeIfAbsent(what, first -> new ArrayList<>()).add((System.nanoTime() - began) / 1e6);
    }
}
