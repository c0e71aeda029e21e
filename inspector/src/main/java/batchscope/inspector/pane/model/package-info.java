/** The observable state that the panes and the window share. */
@NullMarked
package batchscope.inspector.pane.model;

import org.jspecify.annotations.NullMarked;
