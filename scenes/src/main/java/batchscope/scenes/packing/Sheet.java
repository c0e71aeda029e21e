package batchscope.scenes.packing;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.image.ImageFiles;
import batchscope.scenes.packing.RectanglePacker.Box;
import batchscope.scenes.packing.RectanglePacker.Page;
import batchscope.scenes.packing.RectanglePacker.Size;
import batchscope.scenes.value.Vec2;
import com.dd.plist.NSDictionary;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * Images on one texture. Each is ringed by a copy of its own edge, so that linear filtering gives
 * what it gives at the clamped edge of a texture of its own.
 */
public final class Sheet {
  private static final int EXTRUSION = 1;
  private static final int PLIST_FORMAT = 2;
  private static final int RGBA = 4;

  /**
   * An image to pack.
   *
   * @param pixels with straight alpha, as {@link ImageFiles#readStraight} gives them
   * @param offset from the centre of the untrimmed image to that of {@code pixels}, y up
   * @param sourceSize the size before trimming
   */
  public record Piece(String name, Pixels pixels, Vec2 offset, Vec2 sourceSize) {
    public static Piece whole(String name, Pixels pixels) {
      return new Piece(name, pixels, Vec2.ZERO, new Vec2(pixels.width(), pixels.height()));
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
    List<Size> sizes =
        pieces.stream().map(p -> new Size(p.pixels.width(), p.pixels.height())).toList();
    return RectanglePacker.pack(sizes, EXTRUSION, maxSide)
        .map(page -> new Sheet(List.copyOf(pieces), page));
  }

  /** The sheet's size, and the place of each piece in the order given. */
  public Page page() {
    return page;
  }

  /** The sheet's image, with straight alpha. */
  public Pixels pixels() {
    byte[] rgba = new byte[RGBA * page.width() * page.height()];
    for (int i = 0; i < pieces.size(); i++) {
      paint(pieces.get(i).pixels.bytes(), page.boxes().get(i), rgba);
    }
    return new Pixels(page.width(), page.height(), rgba);
  }

  public byte[] png() {
    return ImageFiles.png(pixels());
  }

  /** The {@code .plist} of the frames, for a PNG saved beside it as {@code imageName}. */
  public byte[] plist(String imageName) {
    NSDictionary frames = new NSDictionary();
    for (int i = 0; i < pieces.size(); i++) {
      frames.put(pieces.get(i).name, frame(pieces.get(i), page.boxes().get(i)));
    }
    NSDictionary metadata = new NSDictionary();
    metadata.put("format", PLIST_FORMAT);
    metadata.put("size", pair(page.width(), page.height()));
    metadata.put("textureFileName", imageName);
    NSDictionary top = new NSDictionary();
    top.put("frames", frames);
    top.put("metadata", metadata);
    return top.toXMLPropertyList().replace(System.lineSeparator(), "\n").getBytes(UTF_8);
  }

  private void paint(ByteBuffer source, Box box, byte[] rgba) {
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

  private static NSDictionary frame(Piece piece, Box box) {
    NSDictionary frame = new NSDictionary();
    frame.put("frame", "{" + pair(box.x(), box.y()) + "," + pair(box.width(), box.height()) + "}");
    frame.put("offset", pair(piece.offset.x(), piece.offset.y()));
    frame.put("rotated", false);
    frame.put("sourceSize", pair(piece.sourceSize.x(), piece.sourceSize.y()));
    return frame;
  }

  private static String pair(float x, float y) {
    return "{" + number(x) + "," + number(y) + "}";
  }

  private static String number(float value) {
    return value == (int) value ? Integer.toString((int) value) : Float.toString(value);
  }
}
