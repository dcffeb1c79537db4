package bandmate.agent.remote;

import bandmate.agent.model.Agent;
import bandmate.agent.model.ContextUsage;
import bandmate.agent.model.Need;
import bandmate.base.PlainText;
import bandmate.base.Words;
import bandmate.base.files.Folders;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An agent as {@code status --json} prints it, and as a link carries it. A field that is null is left out.
 *
 * @param link what only another bandmate needs
 */
public record AgentRow(
        @Nullable String session,
        @Nullable String agent,
        @Nullable String label,
        @Nullable String state,
        long seconds,
        int subagents,
        @Nullable String task,
        @Nullable String need,
        @Nullable String folder,
        @Nullable String repository,
        @Nullable Integer contextPercent,
        @Nullable Integer limitPercent,
        @Nullable String machine,
        @Nullable String pet,
        @Nullable LinkFields link) {

    public record LinkFields(
            @Nullable String id,
            @Nullable String episode,
            long turnSeconds,
            @Nullable String limitName) {}

    public static AgentRow of(Agent agent, Instant now, @Nullable String pet) {
        return of(agent, now, agent.location().shownFolder(), agent.location().shownRepository(), pet, null);
    }

    /** Only this machine knows its home folder, so the folders are shortened here. */
    public static AgentRow forLink(Agent agent, Instant now, Path home) {
        return of(
                agent,
                now,
                Folders.shortened(agent.location().folder(), home),
                Folders.shortened(agent.location().checkout().repository(), home),
                null,
                new LinkFields(
                        linkIdOf(agent),
                        agent.episode(),
                        agent.turnLength().toSeconds(),
                        agent.usage().limitName()));
    }

    /** An agent's id as it comes back in a {@link Request}. */
    public static String linkIdOf(Agent agent) {
        return RemoteAgent.shortText(agent.id());
    }

    private static AgentRow of(
            Agent agent,
            Instant now,
            String folder,
            String repository,
            @Nullable String pet,
            @Nullable LinkFields link) {
        ContextUsage usage = agent.usage();
        return new AgentRow(
                PlainText.of(agent.session()),
                agent.programName(),
                agent.label(),
                Words.of(agent.state()),
                agent.elapsed(now).toSeconds(),
                agent.subagents().size(),
                agent.task().map(Words::of).orElse(null),
                agent.need().filter(need -> need != Need.UNKNOWN).map(Words::of).orElse(null),
                unlessEmpty(folder),
                unlessEmpty(repository),
                usage.context() > 0 ? usage.context() : null,
                usage.limit() > 0 ? usage.limit() : null,
                unlessEmpty(agent.location().machine()),
                pet,
                link);
    }

    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : PlainText.of(text);
    }
}
