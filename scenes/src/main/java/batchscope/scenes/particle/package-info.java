/** Particle Designer emitters, and their seeded simulation. */
@NullMarked
package batchscope.scenes.particle;

import org.jspecify.annotations.NullMarked;
