package bandmate.band.runtime;

import bandmate.agent.remote.Links;
import bandmate.agent.tracking.AgentTracker;
import bandmate.base.concurrent.TaskQueue;
import bandmate.base.process.ProcessId;
import bandmate.command.CommandTable;
import bandmate.command.Services;
import bandmate.settings.Settings;
import bandmate.terminal.pane.FocusWatcher;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * All that a band is given.
 *
 * @param given the flags and variables
 * @param process the band's own
 * @param folder the folder that the band runs in
 * @param queues makes a queue of background work, by its thread's name
 */
public record BandSetup(
        Services services,
        Settings given,
        CommandTable commands,
        AgentTracker tracker,
        Links links,
        ProcessId process,
        String folder,
        BooleanSupplier batteryIsLow,
        FocusWatcher focusWatcher,
        Function<String, TaskQueue> queues) {}
