/** Drawing a frame again on OpenGL: in part, with other shaders, or to measure it. */
@NullMarked
package batchscope.inspector.analysis.replay;

import org.jspecify.annotations.NullMarked;
