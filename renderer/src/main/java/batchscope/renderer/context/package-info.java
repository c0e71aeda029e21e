/** OpenGL contexts that need no window. */
@NullMarked
package batchscope.renderer.context;

import org.jspecify.annotations.NullMarked;
