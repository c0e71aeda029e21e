/** Bakes system and TrueType text into bitmap fonts, which can share a sheet. */
@NullMarked
package batchscope.scenes.optimize.text;

import org.jspecify.annotations.NullMarked;
