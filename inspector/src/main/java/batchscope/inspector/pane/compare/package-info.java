/** Two frames side by side, with what differs between them. */
@NullMarked
package batchscope.inspector.pane.compare;

import org.jspecify.annotations.NullMarked;
