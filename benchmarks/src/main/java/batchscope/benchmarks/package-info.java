/**
 * Times Batchscope beside libGDX in one run, from changing the sprites to handing their bytes to
 * OpenGL.
 */
@NullMarked
package batchscope.benchmarks;

import org.jspecify.annotations.NullMarked;
