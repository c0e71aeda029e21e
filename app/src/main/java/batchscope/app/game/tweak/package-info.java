/** Changes to the nodes of a running game, and the code that makes them last. */
@NullMarked
package batchscope.app.game.tweak;

import org.jspecify.annotations.NullMarked;
