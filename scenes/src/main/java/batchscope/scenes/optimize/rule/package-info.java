/** The edits that save draws without new files. Each looks at one scene, and returns its steps. */
@NullMarked
package batchscope.scenes.optimize.rule;

import org.jspecify.annotations.NullMarked;
