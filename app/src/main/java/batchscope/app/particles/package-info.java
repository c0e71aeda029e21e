/** The editor of particle effects. */
@NullMarked
package batchscope.app.particles;

import org.jspecify.annotations.NullMarked;
