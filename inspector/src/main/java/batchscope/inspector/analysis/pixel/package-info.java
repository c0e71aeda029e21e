/** The history of one pixel, found on OpenGL. */
@NullMarked
package batchscope.inspector.analysis.pixel;

import org.jspecify.annotations.NullMarked;
