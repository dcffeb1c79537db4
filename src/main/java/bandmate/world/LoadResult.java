package bandmate.world;

import bandmate.catalog.Listing;

/** What an attempt to load a pet must have given for that pet to be chosen. */
public sealed interface LoadResult permits PetArt, LoadResult.Postponed {
    Listing listing();

    /** The pet exists, but its download failed. A script may still choose it offline, and a band fetches it later. */
    record Postponed(Listing listing) implements LoadResult {}
}
