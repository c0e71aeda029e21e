/** The controls of an attached game. */
@NullMarked
package batchscope.app.attach.pane;

import org.jspecify.annotations.NullMarked;
