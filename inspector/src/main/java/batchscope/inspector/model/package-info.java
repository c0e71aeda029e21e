/** The observable state that the panes and the window share. */
@NullMarked
package batchscope.inspector.model;

import org.jspecify.annotations.NullMarked;
