/** Ways to get what OpenGL drew into a JavaFX node. */
@NullMarked
package batchscope.app.surface;

import org.jspecify.annotations.NullMarked;
