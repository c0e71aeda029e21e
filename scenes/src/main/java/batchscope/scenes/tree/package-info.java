/**
 * The node tree, and the visit that turns it into a frame. A scene belongs to one thread at a time.
 */
@NullMarked
package batchscope.scenes.tree;

import org.jspecify.annotations.NullMarked;
