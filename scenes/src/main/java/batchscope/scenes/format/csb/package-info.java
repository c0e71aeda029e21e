/**
 * Translates between Cocos Studio's source XML and the FlatBuffers {@code .csb} that games load.
 */
@NullMarked
package batchscope.scenes.format.csb;

import org.jspecify.annotations.NullMarked;
