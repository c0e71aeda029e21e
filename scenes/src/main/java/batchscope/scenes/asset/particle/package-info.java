/** Particle Designer emitters, and their seeded simulation. */
@NullMarked
package batchscope.scenes.asset.particle;

import org.jspecify.annotations.NullMarked;
