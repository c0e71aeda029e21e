/** The node that plays a Cocos Studio armature, and draws what its bones show. */
@NullMarked
package batchscope.scenes.node.armature;

import org.jspecify.annotations.NullMarked;
