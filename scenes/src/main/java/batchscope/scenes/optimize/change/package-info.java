/** What an optimisation is made of: steps that name nodes by ID, and so fit any copy of a scene. */
@NullMarked
package batchscope.scenes.optimize.change;

import org.jspecify.annotations.NullMarked;
