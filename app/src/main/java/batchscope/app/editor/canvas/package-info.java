/** Editing in the viewport: handles, drags, the grid and the rulers. */
@NullMarked
package batchscope.app.editor.canvas;

import org.jspecify.annotations.NullMarked;
