/** The Animate workspace: the dope sheet, and what it shows over the canvas. */
@NullMarked
package batchscope.app.animate;

import org.jspecify.annotations.NullMarked;
