package batchscope.scenes.asset.font;

import batchscope.scenes.value.Rect;

/**
 * A character's picture and metrics, in pixels.
 *
 * @param source where the picture is on its page
 * @param offsetX from the pen to the picture's left edge
 * @param offsetY from the top of the line down to the picture's top edge
 */
public record Glyph(int page, Rect source, int offsetX, int offsetY, int advance) {}
