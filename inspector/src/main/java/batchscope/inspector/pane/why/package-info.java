/** The pane that says why commands are in different batches, and why they run in their order. */
@NullMarked
package batchscope.inspector.pane.why;

import org.jspecify.annotations.NullMarked;
