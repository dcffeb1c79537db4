package bandmate.picture;

import java.util.Optional;

/** The band at one instant: {@code rows} rows of pictures, which may be none, and under them the caption. */
public record Scene(int rows, Optional<Placed> pet, Optional<Placed> portrait, String caption, boolean urgent) {}
