/**
 * Recording a frame: the render queue, the batcher and the {@link batchscope.renderer.frame.Frame}
 * that they fill. None needs OpenGL.
 */
@NullMarked
package batchscope.renderer.frame;

import org.jspecify.annotations.NullMarked;
