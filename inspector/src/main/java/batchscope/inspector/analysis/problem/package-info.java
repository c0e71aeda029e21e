/** Finds what is wrong or wasteful in a frame, one detector a rule. */
@NullMarked
package batchscope.inspector.analysis.problem;

import org.jspecify.annotations.NullMarked;
