/**
 * Translates between Cocos Studio's source XML and the FlatBuffers {@code .csb} that games load.
 */
@NullMarked
package batchscope.scenes.csb;

import org.jspecify.annotations.NullMarked;
