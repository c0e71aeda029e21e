/** Finds the edits that save draw calls, and proves that they leave the picture as it is. */
@NullMarked
package batchscope.scenes.optimize;

import org.jspecify.annotations.NullMarked;
