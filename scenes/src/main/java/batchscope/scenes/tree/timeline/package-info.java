/** Key-framed animation: easing, tracks, and playing them on a node tree. */
@NullMarked
package batchscope.scenes.tree.timeline;

import org.jspecify.annotations.NullMarked;
