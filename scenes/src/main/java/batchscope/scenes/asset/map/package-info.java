/** Tiled maps: reading them, and placing their tiles as the engine or Tiled does. */
@NullMarked
package batchscope.scenes.asset.map;

import org.jspecify.annotations.NullMarked;
