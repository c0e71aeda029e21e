/** The Suggestions tab and its button: the optimiser's findings for the open document. */
@NullMarked
package batchscope.app.suggestion;

import org.jspecify.annotations.NullMarked;
