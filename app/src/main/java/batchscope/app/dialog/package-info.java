/** The one way in which the window asks the user something, and the placing of windows. */
@NullMarked
package batchscope.app.dialog;

import org.jspecify.annotations.NullMarked;
