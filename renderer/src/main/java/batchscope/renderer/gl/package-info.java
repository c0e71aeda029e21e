/**
 * The OpenGL 3.3 back end, which executes any range of a frame and decides nothing. All of it
 * belongs to the thread whose context is current.
 */
@NullMarked
package batchscope.renderer.gl;

import org.jspecify.annotations.NullMarked;
