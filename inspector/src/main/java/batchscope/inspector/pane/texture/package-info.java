/** The list of a frame's textures, and the viewer for one. */
@NullMarked
package batchscope.inspector.pane.texture;

import org.jspecify.annotations.NullMarked;
