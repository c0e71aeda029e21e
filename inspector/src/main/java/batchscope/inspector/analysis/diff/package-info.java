/** What differs between two frames: their commands, their batches and their pictures. */
@NullMarked
package batchscope.inspector.analysis.diff;

import org.jspecify.annotations.NullMarked;
