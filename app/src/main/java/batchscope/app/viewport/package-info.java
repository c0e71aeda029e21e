/** The picture of a frame: the thread that draws it, pan and zoom, picking and the outline. */
@NullMarked
package batchscope.app.viewport;

import org.jspecify.annotations.NullMarked;
