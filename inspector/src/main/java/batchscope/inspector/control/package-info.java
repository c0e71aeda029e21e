/** The controls, style and background tasks that the panes and the window share. */
@NullMarked
package batchscope.inspector.control;

import org.jspecify.annotations.NullMarked;
