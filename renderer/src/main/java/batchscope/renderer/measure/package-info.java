/** Measures frames and pictures, for the inspector and the optimiser alike. */
@NullMarked
package batchscope.renderer.measure;

import org.jspecify.annotations.NullMarked;
