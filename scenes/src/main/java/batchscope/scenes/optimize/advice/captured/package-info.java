/** A capture's commands, with the nodes that issued them sorted into families. */
@NullMarked
package batchscope.scenes.optimize.advice.captured;

import org.jspecify.annotations.NullMarked;
