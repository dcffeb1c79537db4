package bandmate.agent.tracking;

import bandmate.agent.model.Activity;
import java.time.Instant;

/** An activity that the agent itself states, in its session record or through its host, and when that began. */
public record Report(Activity activity, Instant since) {}
