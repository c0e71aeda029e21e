/** What is open in the window, as view models that touch no control. */
@NullMarked
package batchscope.app.document;

import org.jspecify.annotations.NullMarked;
