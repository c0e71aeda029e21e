/** Moves, turns, scales, snaps and aligns nodes by where they are shown. */
@NullMarked
package batchscope.scenes.edit.layout;

import org.jspecify.annotations.NullMarked;
