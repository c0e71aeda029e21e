package batchscope.scenes.tree;

import batchscope.renderer.geometry.Triangles;
import java.util.List;

/**
 * The quads that a sprite would draw for each of some frames, when nothing else about it differs
 * between them.
 *
 * @param premultiplied whether its vertex colours are
 */
public record FlipBook(List<Triangles> quads, boolean premultiplied) {}
