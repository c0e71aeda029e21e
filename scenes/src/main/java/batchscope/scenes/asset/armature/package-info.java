/** Cocos Studio's skeletal animations, as an {@code .ExportJson} describes them. */
@NullMarked
package batchscope.scenes.asset.armature;

import org.jspecify.annotations.NullMarked;
