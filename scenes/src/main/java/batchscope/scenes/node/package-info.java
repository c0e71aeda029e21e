/** The engine's node types, each issuing the commands that the engine's does. */
@NullMarked
package batchscope.scenes.node;

import org.jspecify.annotations.NullMarked;
