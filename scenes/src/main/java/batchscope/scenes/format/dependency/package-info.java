/** Which files a scene needs, and where each goes when the scene is written elsewhere. */
@NullMarked
package batchscope.scenes.format.dependency;

import org.jspecify.annotations.NullMarked;
