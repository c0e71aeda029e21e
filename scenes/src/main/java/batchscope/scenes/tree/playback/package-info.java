/** What there is to play in a scene, and the draw calls that playing it makes. */
@NullMarked
package batchscope.scenes.tree.playback;

import org.jspecify.annotations.NullMarked;
