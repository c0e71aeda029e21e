/** The list of all node types, which files and the editor choose from. */
@NullMarked
package batchscope.scenes.node.registry;

import org.jspecify.annotations.NullMarked;
