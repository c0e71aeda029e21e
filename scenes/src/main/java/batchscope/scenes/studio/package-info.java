/**
 * Cocos Studio's projects ({@code .ccs}), scenes ({@code .csd}) and sprite sheets ({@code .csi}).
 */
@NullMarked
package batchscope.scenes.studio;

import org.jspecify.annotations.NullMarked;
