/** The main window: its layout, its actions and its bars. */
@NullMarked
package batchscope.app.window;

import org.jspecify.annotations.NullMarked;
