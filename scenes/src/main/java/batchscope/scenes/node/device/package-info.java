/** The screens of phones and tablets, and the size that a game's scene gets on them. */
@NullMarked
package batchscope.scenes.node.device;

import org.jspecify.annotations.NullMarked;
