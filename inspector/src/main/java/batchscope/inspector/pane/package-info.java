/** The tabs that hold the inspector's panes. */
@NullMarked
package batchscope.inspector.pane;

import org.jspecify.annotations.NullMarked;
