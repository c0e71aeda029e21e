/** Where commands lie in their target: projected geometry, outlines and picking, all on the CPU. */
@NullMarked
package batchscope.inspector.analysis.shape;

import org.jspecify.annotations.NullMarked;
