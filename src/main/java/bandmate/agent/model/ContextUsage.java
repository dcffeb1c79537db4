package bandmate.agent.model;

import bandmate.base.PlainText;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * How much of its context and of its tightest rate limit an agent has used, in percent. A figure that is too low to be
 * worth showing is 0.
 *
 * @param limitName such as {@code 5h}
 * @param limitResets when the limit resets
 */
public record ContextUsage(int context, int limit, String limitName, Instant limitResets) {
    private static final Instant NEVER = Instant.ofEpochSecond(Integer.MAX_VALUE * 1_000L);
    public static final ContextUsage NONE = new ContextUsage(0, 0, "", NEVER);

    private static final int LEAST_CONTEXT = 70;
    private static final int LEAST_LIMIT = 80;
    private static final int LONGEST_NAME = 12;

    /** {@code resets} is in seconds since 1970, or 0 if it is not known. */
    public static ContextUsage of(double context, double limit, String limitName, long resets) {
        int shownContext = context >= LEAST_CONTEXT ? (int) Math.min(100, context) : 0;
        if (limit < LEAST_LIMIT) {
            return NONE.withContext(shownContext);
        }
        return new ContextUsage(
                shownContext,
                (int) Math.min(100, limit),
                PlainText.fit(PlainText.of(limitName), LONGEST_NAME),
                resets > 0 && resets < NEVER.getEpochSecond() ? Instant.ofEpochSecond(resets) : NEVER);
    }

    /** Reads what {@link #encoded} wrote. Any other text gives {@link #NONE}. */
    public static ContextUsage decode(String text) {
        if (!text.matches("\\d{1,3},\\d{1,3},\\d{1,13},.*")) {
            return NONE;
        }
        String[] field = text.split(",", 4);
        return of(Integer.parseInt(field[0]), Integer.parseInt(field[1]), field[3], Long.parseLong(field[2]));
    }

    public String encoded() {
        return context + "," + limit + "," + limitResets.getEpochSecond() + "," + limitName;
    }

    public ContextUsage withContext(int percent) {
        return new ContextUsage(percent, limit, limitName, limitResets);
    }

    public ContextUsage at(Instant now) {
        return now.isBefore(limitResets) ? this : NONE.withContext(context);
    }

    public boolean isHigh() {
        return context > 0 || limit > 0;
    }

    /** The figures that are worth showing. Each ends in its percentage. */
    public List<String> gauges() {
        List<String> gauges = new ArrayList<>();
        if (context > 0) {
            gauges.add("context " + context + "%");
        }
        if (limit > 0) {
            gauges.add((limitName + " limit " + limit + "%").strip());
        }
        return gauges;
    }
}
