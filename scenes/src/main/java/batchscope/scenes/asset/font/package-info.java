/** Fonts, and text laid out and rasterised as the engine's Label does it. */
@NullMarked
package batchscope.scenes.asset.font;

import org.jspecify.annotations.NullMarked;
