package bandmate.behaviour;

/** The pet just after a change, at a time in milliseconds of its own clock. */
public record Moment(long millis, State state, Clip clip, int column, Activity activity, Emotion emotion) {
    boolean differsFrom(Moment other) {
        return state != other.state || clip != other.clip || activity != other.activity || emotion != other.emotion;
    }
}
