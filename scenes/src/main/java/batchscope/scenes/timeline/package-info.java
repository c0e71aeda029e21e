/** Key-framed animation: easing, tracks, and playing them on a node tree. */
@NullMarked
package batchscope.scenes.timeline;

import org.jspecify.annotations.NullMarked;
