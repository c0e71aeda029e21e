/** The scene tree, with each node's batch. */
@NullMarked
package batchscope.app.tree;

import org.jspecify.annotations.NullMarked;
