/**
 * Packs the images and bitmap fonts that are drawn in turn into sheets, and points scenes at them.
 */
@NullMarked
package batchscope.scenes.optimize.sheet;

import org.jspecify.annotations.NullMarked;
