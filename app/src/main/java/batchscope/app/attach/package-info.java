/** A game that the window is attached to: its counts, captures, tree and tweaks. */
@NullMarked
package batchscope.app.attach;

import org.jspecify.annotations.NullMarked;
