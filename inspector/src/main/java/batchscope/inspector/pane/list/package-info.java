/** The panes that list a frame's batches, commands and problems. */
@NullMarked
package batchscope.inspector.pane.list;

import org.jspecify.annotations.NullMarked;
