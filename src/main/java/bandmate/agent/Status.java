package bandmate.agent;

import bandmate.behaviour.Activity;
import java.time.Instant;

/** An activity that is known at first hand, and when it began. */
public record Status(Activity activity, Instant since) {}
