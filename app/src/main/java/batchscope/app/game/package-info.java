/** The link to a running game: its agent's sources, finding the game, and talking to it. */
@NullMarked
package batchscope.app.game;

import org.jspecify.annotations.NullMarked;
