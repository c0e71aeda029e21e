/** Small controls and the style that all panes share. */
@NullMarked
package batchscope.inspector.pane.control;

import org.jspecify.annotations.NullMarked;
