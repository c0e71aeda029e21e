/** What is wrong, or wasteful, in a frame or its scene. */
@NullMarked
package batchscope.renderer.problem;

import org.jspecify.annotations.NullMarked;
