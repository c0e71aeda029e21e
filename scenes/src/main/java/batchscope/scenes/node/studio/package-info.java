/** Cocos Studio's own nodes: nested scenes, bones, sounds, and those that are not drawn. */
@NullMarked
package batchscope.scenes.node.studio;

import org.jspecify.annotations.NullMarked;
