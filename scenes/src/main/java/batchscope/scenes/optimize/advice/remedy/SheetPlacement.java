package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.value.Rect;

/** Where a whole texture lies on a sheet, and what that makes of a command that shows it. */
record SheetPlacement(Texture sheet, Rect place) {
  /** A texture's texels as a sheet takes them. */
  static Sheet.Piece pieceOf(Texture texture) {
    Pixels pixels = requireNonNull(texture.pixels());
    return Sheet.Piece.whole(
        texture.key(), texture.premultiplied() ? ImageFiles.straightened(pixels) : pixels);
  }

  /** A sheet is premultiplied, and a sprite that gets it changes its blend and colour to suit. */
  RevisedCommand move(RevisedCommand revised) {
    TrianglesCommand command = (TrianglesCommand) revised.command();
    Material own = command.material();
    boolean wasStraight = !requireNonNull(own.texture()).premultiplied();
    BlendFunc blend = wasStraight ? BlendFunc.ALPHA_PREMULTIPLIED : own.blend();
    Triangles moved =
        command
            .geometry()
            .map(
                at ->
                    new Vertex(
                        at.x(),
                        at.y(),
                        at.z(),
                        wasStraight ? premultiplied(at.color()) : at.color(),
                        (place.x() + at.u() * place.width()) / sheet.width(),
                        (place.y() + at.v() * place.height()) / sheet.height()));
    return revised.sampling(sheet).drawing(new Material(own.state(), sheet, blend), moved);
  }

  static int premultiplied(int color) {
    int alpha = color & 0xff;
    int result = alpha;
    for (int shift = Byte.SIZE; shift < Integer.SIZE; shift += Byte.SIZE) {
      result |= (((color >>> shift) & 0xff) * alpha / 255) << shift;
    }
    return result;
  }
}
