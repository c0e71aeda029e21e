/** Says what to change in a game, from captures of its frames alone. */
@NullMarked
package batchscope.scenes.optimize.advice;

import org.jspecify.annotations.NullMarked;
