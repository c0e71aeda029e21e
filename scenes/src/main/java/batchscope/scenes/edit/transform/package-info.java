/** Moves, turns, scales, snaps and aligns nodes by where they are shown. */
@NullMarked
package batchscope.scenes.edit.transform;

import org.jspecify.annotations.NullMarked;
