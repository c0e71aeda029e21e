/** Says which line of the game's code a kind of change would break. */
@NullMarked
package batchscope.scenes.optimize.code;

import org.jspecify.annotations.NullMarked;
