/** The changes that a game could make: what each does to its frames, and the code that makes it. */
@NullMarked
package batchscope.scenes.optimize.advice.remedy;

import org.jspecify.annotations.NullMarked;
