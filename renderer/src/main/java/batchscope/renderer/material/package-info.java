/**
 * What a command is drawn with: textures, programs and their states, blend functions. None needs
 * OpenGL.
 */
@NullMarked
package batchscope.renderer.material;

import org.jspecify.annotations.NullMarked;
