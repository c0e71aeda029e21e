package batchscope.scenes.asset.packing;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.atlas.AtlasFrame.Rotation;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.asset.packing.RectanglePacker.Page;
import batchscope.scenes.asset.packing.RectanglePacker.Size;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Images on one texture. Each is ringed by a copy of its own edge, so that linear filtering gives
 * what it gives at the clamped edge of a texture of its own.
 */
public final class Sheet {
  private static final int EXTRUSION = 1;
  private static final int RGBA = 4;

  /**
   * An image to pack.
   *
   * @param pixels with straight alpha, as {@link ImageFiles#readStraight} gives them
   * @param offset from the centre of the untrimmed image to that of {@code pixels}, y up
   * @param sourceSize the size before trimming
   * @param mayTurn whether it may lie on its side
   */
  public record Piece(String name, Pixels pixels, Vec2 offset, Vec2 sourceSize, boolean mayTurn) {
    public static Piece whole(String name, Pixels pixels) {
      return new Piece(name, pixels, Vec2.ZERO, new Vec2(pixels.width(), pixels.height()), false);
    }

    public Piece turning(boolean allowed) {
      return new Piece(name, pixels, offset, sourceSize, allowed);
    }

    /** Without its transparent border, but for the one ring of it that filtering blends in. */
    public Piece trimmed() {
      ByteBuffer bytes = pixels.bytes();
      int left = pixels.width();
      int top = pixels.height();
      int right = 0;
      int bottom = 0;
      for (int y = 0; y < pixels.height(); y++) {
        int alphas = RGBA * y * pixels.width() + 3;
        int first = 0;
        int end = pixels.width();
        while (first < end && bytes.get(alphas + RGBA * first) == 0) {
          first++;
        }
        while (first < end && bytes.get(alphas + RGBA * (end - 1)) == 0) {
          end--;
        }
        if (first < end) {
          left = Math.min(left, Math.max(0, first - 1));
          top = Math.min(top, Math.max(0, y - 1));
          right = Math.max(right, Math.min(pixels.width(), end + 1));
          bottom = Math.min(pixels.height(), y + 2);
        }
      }
      if (right == 0) {
        return this;
      }
      Vec2 moved =
          new Vec2(
              offset.x() + (left + right - pixels.width()) / 2f,
              offset.y() - (top + bottom - pixels.height()) / 2f);
      Pixels kept = crop(pixels, new Area(left, top, right - left, bottom - top));
      return new Piece(name, kept, moved, sourceSize, mayTurn);
    }

    public Size size() {
      return new Size(pixels.width(), pixels.height());
    }
  }

  private final List<Piece> pieces;
  private final Page page;

  private Sheet(List<Piece> pieces, Page page) {
    this.pieces = pieces;
    this.page = page;
  }

  /** Places the pieces, if they fit. No pixel is touched yet, so this is cheap to try. */
  public static Optional<Sheet> pack(List<Piece> pieces, int maxSide) {
    Stream<Predicate<Size>> waysToTurn =
        Stream.of(
            size -> false,
            size -> size.height() > size.width(),
            size -> size.height() < size.width());
    return waysToTurn
        .map(turns -> pieces.stream().map(piece -> sizeOf(piece, turns)).toList())
        .distinct()
        .flatMap(sizes -> RectanglePacker.pack(sizes, EXTRUSION, maxSide).stream())
        .min(Comparator.comparingLong(page -> (long) page.width() * page.height()))
        .map(page -> new Sheet(List.copyOf(pieces), page));
  }

  private static Size sizeOf(Piece piece, Predicate<Size> turns) {
    Size size = piece.size();
    return piece.mayTurn && turns.test(size)
        ? new Size(/* width= */ size.height(), /* height= */ size.width())
        : size;
  }

  /** The texels that a piece of this size takes up. */
  public static long roomFor(Size size) {
    return (long) (size.width() + 2 * EXTRUSION) * (size.height() + 2 * EXTRUSION);
  }

  static Pixels crop(Pixels whole, Area part) {
    ByteBuffer source = whole.bytes();
    int row = RGBA * part.width();
    byte[] rgba = new byte[row * part.height()];
    for (int y = 0; y < part.height(); y++) {
      source.get(RGBA * ((part.y() + y) * whole.width() + part.x()), rgba, y * row, row);
    }
    return new Pixels(part.width(), part.height(), rgba);
  }

  private static ByteBuffer turnedClockwise(Pixels upright) {
    ByteBuffer source = upright.bytes();
    ByteBuffer turned = ByteBuffer.allocate(source.capacity());
    for (int x = 0; x < upright.width(); x++) {
      for (int y = upright.height() - 1; y >= 0; y--) {
        turned.putInt(source.getInt(RGBA * (y * upright.width() + x)));
      }
    }
    return turned;
  }

  private boolean isTurned(int piece) {
    return page.boxes().get(piece).width() != pieces.get(piece).pixels.width();
  }

  /** Whether pieces of these sizes can be packed. */
  public static boolean fits(List<Size> sizes, int maxSide) {
    return RectanglePacker.fits(sizes, EXTRUSION, maxSide);
  }

  /** The sheet's size, and the place of each piece in the order given. */
  public Page page() {
    return page;
  }

  /** The sheet's image, with straight alpha. */
  public Pixels pixels() {
    return new Pixels(page.width(), page.height(), painted());
  }

  /** The texels that the engine makes of that image. */
  Pixels premultipliedPixels() {
    return Pixels.premultiplying(page.width(), page.height(), painted());
  }

  private byte[] painted() {
    byte[] rgba = new byte[RGBA * page.width() * page.height()];
    for (int i = 0; i < pieces.size(); i++) {
      Pixels upright = pieces.get(i).pixels;
      paint(isTurned(i) ? turnedClockwise(upright) : upright.bytes(), page.boxes().get(i), rgba);
    }
    return rgba;
  }

  public byte[] png() {
    return ImageFiles.png(pixels());
  }

  /** Where the piece at {@code index} lies, in an image that is saved as {@code imageName}. */
  public AtlasFrame frame(int index, String imageName) {
    Piece piece = pieces.get(index);
    Area box = page.boxes().get(index);
    Rect place = new Rect(box.x(), box.y(), piece.pixels.width(), piece.pixels.height());
    Rotation rotation = isTurned(index) ? Rotation.CLOCKWISE : Rotation.NONE;
    return new AtlasFrame(imageName, place, rotation, piece.offset, piece.sourceSize, null, null);
  }

  private void paint(ByteBuffer source, Area box, byte[] rgba) {
    int left = Math.max(0, box.x() - EXTRUSION);
    int right = Math.min(page.width(), box.right() + EXTRUSION);
    int bottom = Math.min(page.height(), box.bottom() + EXTRUSION);
    for (int y = Math.max(0, box.y() - EXTRUSION); y < bottom; y++) {
      int from = box.width() * Math.max(0, Math.min(box.height() - 1, y - box.y()));
      int to = y * page.width();
      source.get(RGBA * from, rgba, RGBA * (to + box.x()), RGBA * box.width());
      for (int x = left; x < box.x(); x++) {
        source.get(RGBA * from, rgba, RGBA * (to + x), RGBA);
      }
      for (int x = box.right(); x < right; x++) {
        source.get(RGBA * (from + box.width() - 1), rgba, RGBA * (to + x), RGBA);
      }
    }
  }
}
