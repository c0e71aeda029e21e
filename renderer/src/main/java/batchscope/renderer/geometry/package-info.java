/**
 * Immutable vertices and indices. A change makes a new version, so a frame can hold them without
 * copying.
 */
@NullMarked
package batchscope.renderer.geometry;

import org.jspecify.annotations.NullMarked;
