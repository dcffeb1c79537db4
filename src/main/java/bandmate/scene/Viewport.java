package bandmate.scene;

/** The room that a host has for the band. {@code rows} is the most that the picture may take, above the caption. */
public record Viewport(int columns, int rows, CellSize cell) {}
