/**
 * Saving a scene in any format: what the format can hold, where the assets go, and safe writing.
 */
@NullMarked
package batchscope.scenes.saving;

import org.jspecify.annotations.NullMarked;
