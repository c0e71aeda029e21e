package batchscope.scenes.asset.map;

/**
 * Something in a map that the engine does not show as Tiled does.
 *
 * @param misdrawn true if the engine misplaces or loses tiles, false if it only ignores a setting
 */
public record MapProblem(boolean misdrawn, String cause, String remedy) {}
