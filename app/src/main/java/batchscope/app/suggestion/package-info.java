/** The optimiser in the window: the Suggestions tab, Optimise All, and the editor of sheets. */
@NullMarked
package batchscope.app.suggestion;

import org.jspecify.annotations.NullMarked;
