/** Draws a scene and an edited copy in the same views and states, and compares the pixels. */
@NullMarked
package batchscope.scenes.optimize.proof;

import org.jspecify.annotations.NullMarked;
