/** Pictures of a frame that show its batches, overdraw, triangles or clips. */
@NullMarked
package batchscope.inspector.analysis.overlay;

import org.jspecify.annotations.NullMarked;
