/** Saves a scene in any format, and says beforehand what that format drops. */
@NullMarked
package batchscope.scenes.saving;

import org.jspecify.annotations.NullMarked;
