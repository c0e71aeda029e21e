/** Stepping through a frame with buttons and a scrubber. */
@NullMarked
package batchscope.inspector.pane.stepper;

import org.jspecify.annotations.NullMarked;
