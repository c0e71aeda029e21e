/**
 * Cocos Studio's widgets, each made of the inner sprites and labels that the engine's is made of.
 */
@NullMarked
package batchscope.scenes.node.widget;

import org.jspecify.annotations.NullMarked;
