/** The panes that show one command: its state, geometry and shaders. */
@NullMarked
package batchscope.inspector.pane.command;

import org.jspecify.annotations.NullMarked;
