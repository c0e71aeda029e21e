/** The editor's actions, and the state that its tools share. */
@NullMarked
package batchscope.app.editor;

import org.jspecify.annotations.NullMarked;
