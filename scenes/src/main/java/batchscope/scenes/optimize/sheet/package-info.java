/** Plans the sheets of a project by what is drawn in turn, and marks images for them. */
@NullMarked
package batchscope.scenes.optimize.sheet;

import org.jspecify.annotations.NullMarked;
