package bandmate.agent.programs.codex;

import bandmate.agent.model.ContextUsage;
import bandmate.base.Elapsed;
import bandmate.base.Problem;
import bandmate.base.json.Json;
import java.time.Duration;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code token_count} lines of a transcript. The records' fields have Codex's names. */
final class TokenCount {
    /** Codex leaves its own instructions out of the percentage that it shows, and counts them as this many tokens. */
    private static final long BASELINE_TOKENS = 12_000;

    private record Line(@Nullable Payload payload) {}

    private record Payload(@Nullable Info info, @Nullable Limits rate_limits) {}

    private record Info(
            @Nullable Tokens last_token_usage, @Nullable Long model_context_window) {}

    private record Tokens(long total_tokens) {}

    private record Limits(@Nullable Limit primary, @Nullable Limit secondary) {}

    private record Limit(
            double used_percent,
            @Nullable Integer window_minutes,
            @Nullable Long resets_at) {}

    private TokenCount() {}

    /** Empty for a line that has no count of tokens, or that we cannot read. */
    static Optional<ContextUsage> usageIn(String line) {
        try {
            Payload payload = Json.read(Line.class, line, "the transcript").payload();
            return payload == null || payload.info() == null
                    ? Optional.empty()
                    : Optional.of(usageOf(percentUsed(payload.info()), tightest(payload.rate_limits())));
        } catch (Problem unreadable) {
            return Optional.empty();
        }
    }

    private static double percentUsed(Info info) {
        Tokens used = info.last_token_usage();
        Long window = info.model_context_window();
        return used == null || window == null || window <= BASELINE_TOKENS
                ? 0
                : Math.round(100.0 * (used.total_tokens() - BASELINE_TOKENS) / (window - BASELINE_TOKENS));
    }

    private static Limit tightest(@Nullable Limits limits) {
        return Stream.ofNullable(limits)
                .flatMap(both -> Stream.of(both.primary(), both.secondary()))
                .filter(Objects::nonNull)
                .max(Comparator.comparingDouble(Limit::used_percent))
                .orElse(new Limit(0, null, null));
    }

    private static ContextUsage usageOf(double context, Limit limit) {
        Integer minutes = limit.window_minutes();
        return ContextUsage.of(
                context,
                limit.used_percent(),
                minutes == null ? "" : Elapsed.of(Duration.ofMinutes(minutes)),
                Objects.requireNonNullElse(limit.resets_at(), 0L));
    }
}
