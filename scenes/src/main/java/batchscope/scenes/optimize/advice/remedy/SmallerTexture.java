package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.TargetProjection;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.sheet.PackingBlockers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;

/** Replaces an image that is shown far smaller than it is. That saves memory, and no draw. */
public final class SmallerTexture implements Remedy {
  private static final long LEAST_BYTES = 256 << 10;

  /** A device may have twice the pixels of the window that was captured. */
  private static final int HEADROOM = 2;

  private static final int MOST_SHRINKING = 8;

  /** Of an atlas that is seen in part, nothing is known of the other frames. */
  private static final double LEAST_SHARE_SEEN = 0.75;

  private final SheetImage image;
  private final double scale;
  private final int factor;
  private final Texture smaller;

  private SmallerTexture(SheetImage image, double scale) {
    this.image = image;
    this.scale = scale;
    factor = Math.min(MOST_SHRINKING, Integer.highestOneBit((int) (1 / (HEADROOM * scale))));
    Texture own = image.texture();
    // The new file has alpha, which a JPEG lacked.
    int bits =
        own.bitsPerPixel() < PackingBlockers.FULL_COLOR_BITS ? own.bitsPerPixel() : Integer.SIZE;
    smaller =
        Texture.ofFile(own.key(), shrunk(requireNonNull(own.pixels()), factor), own.premultiplied())
            .withBitsPerPixel(bits);
  }

  public static List<Remedy> propose(List<RevisedCapture> captures) {
    List<Remedy> found = new ArrayList<>();
    for (SheetImage image : SheetImage.allIn(captures).values()) {
      if (image.texture().memoryBytes() >= LEAST_BYTES
          && image.texture().sampling().equals(Texture.Sampling.LINEAR)
          && image.users().stream().allMatch(SmallerTexture::mayShrink)
          && image.isSameThroughout()) {
        double scale = image.users().stream().mapToDouble(SmallerTexture::scaleOf).max().orElse(0);
        if (scale > 0 && scale <= 1.0 / (2 * HEADROOM)) {
          found.add(new SmallerTexture(image, scale));
        }
      }
    }
    return found;
  }

  /** A rectangle in pixels, as an atlas, a font or a nine-slice has, would no longer fit. */
  private static boolean mayShrink(RevisedCapture.Drawn user) {
    if (user.revised().command().type() == CommandType.MESH) {
      Bounds seen = user.uvs();
      return user.captured().hasTree() && seen.width() * seen.height() >= LEAST_SHARE_SEEN;
    }
    boolean isQuad = user.issuer().isSprite() && user.geometry().vertexCount() == 4;
    return (isQuad || user.issuer() == Issuer.PARTICLES)
        && user.state().target() == null
        && SheetImage.showsWhole(user);
  }

  /** The most pixels that a texel covers, along any edge of any triangle. */
  private static double scaleOf(RevisedCapture.Drawn user) {
    Geometry geometry = user.geometry();
    Texture texture = requireNonNull(user.material().texture());
    TargetProjection projection =
        new TargetProjection(user.captured().frame(), user.revised().original());
    double most = 0;
    for (int element = 0; element < geometry.count() / 3 * 3; element++) {
      Vertex from = geometry.vertex(geometry.index(element));
      Vertex to = geometry.vertex(geometry.index(element % 3 == 2 ? element - 2 : element + 1));
      double texels =
          Math.hypot((to.u() - from.u()) * texture.width(), (to.v() - from.v()) * texture.height());
      Vector3f edge = projection.pixel(to).sub(projection.pixel(from));
      most = texels < 1 ? most : Math.max(most, Math.hypot(edge.x, edge.y) / texels);
    }
    return most;
  }

  /** Each texel is the mean of those that it replaces. */
  private static Pixels shrunk(Pixels large, int factor) {
    int width = Math.max(1, large.width() / factor);
    int height = Math.max(1, large.height() / factor);
    ByteBuffer texels = large.bytes();
    long[] sums = new long[Integer.BYTES * width * height];
    int[] counts = new int[width * height];
    for (int y = 0; y < large.height(); y++) {
      for (int x = 0; x < large.width(); x++) {
        int texel = y * height / large.height() * width + x * width / large.width();
        counts[texel]++;
        for (int channel = 0; channel < Integer.BYTES; channel++) {
          sums[Integer.BYTES * texel + channel] += texels.get() & 0xff;
        }
      }
    }
    byte[] rgba = new byte[sums.length];
    for (int at = 0; at < rgba.length; at++) {
      rgba[at] = (byte) Math.round((double) sums[at] / counts[at / Integer.BYTES]);
    }
    return new Pixels(width, height, rgba);
  }

  @Override
  public AdviceKind kind() {
    return AdviceKind.OVERSIZED;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    return capture.map(revised -> showsImage(revised) ? shrink(revised) : revised);
  }

  private boolean showsImage(RevisedCommand revised) {
    Material material = revised.command().material();
    return material != null
        && material.texture() != null
        && material.texture().key().equals(image.key());
  }

  private RevisedCommand shrink(RevisedCommand revised) {
    RevisedCommand sampling = revised.sampling(smaller);
    return revised.command() instanceof TrianglesCommand command
        ? sampling.drawing(
            new Material(command.material().state(), smaller, command.material().blend()),
            command.geometry())
        : sampling;
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return image.users().stream()
        .filter(user -> user.captured().equals(captured))
        .map(user -> captured.ownerOf(user.revised().original()))
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** Another extension stays in the name, since sky.jpg may lie beside sky.png. */
  private AssetPath file() {
    String name = "smaller/" + new AssetPath(image.key()).portable();
    return new AssetPath(new AssetPath(name).endsWith(".png") ? name : name + ".png");
  }

  @Override
  public List<String> code() {
    List<String> lines = new ArrayList<>();
    lines.add(
        Cpp.comment(
            "%s is %s, and is shown at %d%% or less. Use %s, which is %s."
                .formatted(
                    image.key(),
                    Formatting.size(image.texture()),
                    (int) Math.ceil(100 * scale),
                    file(),
                    Formatting.size(smaller))));
    image.users().stream()
        .filter(user -> user.issuer().isSprite())
        .flatMap(user -> SheetImage.familyOf(user).stream())
        .distinct()
        .forEach(
            family -> {
              lines.add(Cpp.forEach(family));
              lines.add(
                  "node->setScale(node->getScaleX() * %d, node->getScaleY() * %d);  // unless the game sets its content size"
                      .formatted(factor, factor));
            });
    return lines;
  }

  @Override
  public List<String> imageKeys() {
    return List.of(image.key());
  }

  @Override
  public Map<AssetPath, byte[]> files() {
    return Map.of(file(), ImageFiles.png(SheetPlacement.pieceOf(smaller).pixels()));
  }

  @Override
  public long textureBytes() {
    return smaller.memoryBytes() - image.texture().memoryBytes();
  }
}
