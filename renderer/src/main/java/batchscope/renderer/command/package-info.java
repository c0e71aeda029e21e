/**
 * The engine's render commands, as immutable values. Each is submitted with its MV matrix, so a
 * node that moves keeps its commands.
 */
@NullMarked
package batchscope.renderer.command;

import org.jspecify.annotations.NullMarked;
