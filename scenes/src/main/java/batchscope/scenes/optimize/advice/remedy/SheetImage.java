package batchscope.scenes.optimize.advice.remedy;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.measure.OpaqueDraws;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.sheet.PackingBlockers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An image file, and all that draws it in the captures. Compared by identity. */
final class SheetImage {
  private static final Pattern IMAGE_FILE =
      Pattern.compile("(?is).*\\.(png|jpe?g|webp|tga|tiff?|bmp)");

  /** UVs are worked out in single precision. */
  private static final double UV_SLACK = 1e-4;

  private static final Bounds WHOLE = new Bounds(-UV_SLACK, -UV_SLACK, 1 + UV_SLACK, 1 + UV_SLACK);

  private final Texture texture;
  private final List<RevisedCapture.Drawn> users = new ArrayList<>();
  private Sheet.@Nullable Piece piece;

  private SheetImage(Texture texture) {
    this.texture = texture;
  }

  /** By their keys. */
  static Map<String, SheetImage> allIn(List<RevisedCapture> captures) {
    Map<String, SheetImage> images = new LinkedHashMap<>();
    for (RevisedCapture.Drawn drawn : RevisedCapture.drawn(captures)) {
      Texture texture = drawn.material().texture();
      if (texture != null
          && texture.origin() == Texture.Origin.FILE
          && IMAGE_FILE.matcher(texture.key()).matches()
          && texture.pixels() != null) {
        images.computeIfAbsent(texture.key(), first -> new SheetImage(texture)).users.add(drawn);
      }
    }
    return images;
  }

  Texture texture() {
    return texture;
  }

  String key() {
    return texture.key();
  }

  List<RevisedCapture.Drawn> users() {
    return users;
  }

  /** Those that would move to a sheet. The others cannot merge anyway. */
  List<RevisedCapture.Drawn> batchedUsers() {
    return users.stream()
        .filter(user -> user.revised().command() instanceof TrianglesCommand)
        .toList();
  }

  /** It is neither trimmed nor turned, so that a rectangle within it only needs an offset. */
  Sheet.Piece piece() {
    if (piece == null) {
      piece = SheetPlacement.pieceOf(texture);
    }
    return piece;
  }

  /** A ProgressTimer shows a sprite, which moves with the others. A mesh keeps its file. */
  long freedBytes() {
    boolean allMove =
        users.stream()
            .allMatch(
                user ->
                    user.revised().command() instanceof TrianglesCommand
                        || familyOf(user)
                            .filter(f -> f.type().equals("ProgressTimer"))
                            .isPresent());
    return allMove ? texture.memoryBytes() : 0;
  }

  static Optional<NodeFamily> familyOf(RevisedCapture.Drawn user) {
    return Optional.ofNullable(user.captured().familyOf(user.revised()));
  }

  /** Whether a user shows it from edge to edge. */
  static boolean showsWhole(RevisedCapture.Drawn user) {
    return user.uvs().contains(new Bounds(UV_SLACK, UV_SLACK, 1 - UV_SLACK, 1 - UV_SLACK));
  }

  /** Whether the key stands for one picture in all the captures. */
  boolean isSameThroughout() {
    return users.stream()
        .map(user -> requireNonNull(user.material().texture()))
        .distinct()
        .allMatch(
            other ->
                Objects.equals(other.pixels(), texture.pixels())
                    && other.sampling().equals(texture.sampling()));
  }

  /** Why it cannot go on a sheet, in words that read on from its name. */
  Optional<String> blocker() {
    if (!isSameThroughout()) {
      return Optional.of("differs from one draw or capture to the next");
    }
    if (key().chars().anyMatch(Character::isISOControl)) {
      return Optional.of("has a name that a .plist cannot hold");
    }
    if (!Set.of(Texture.Sampling.LINEAR, Texture.Sampling.NEAREST).contains(texture.sampling())) {
      return Optional.of("repeats, or has mipmaps or filters of its own");
    }
    if (texture.bitsPerPixel() < PackingBlockers.FULL_COLOR_BITS) {
      return Optional.of("is kept in a smaller format, which a sheet would lose");
    }
    OpaqueDraws opaque = new OpaqueDraws();
    return PackingBlockers.ofName(key())
        .or(
            () ->
                batchedUsers().stream()
                    .flatMap(user -> blocker(user, opaque).stream())
                    .findFirst());
  }

  private Optional<String> blocker(RevisedCapture.Drawn user, OpaqueDraws opaque) {
    if (user.issuer() == Issuer.OTHER) {
      return Optional.of(
          "is drawn by "
              + familyOf(user).map(NodeFamily::place).orElse("an unknown node")
              + ", which cannot take a sprite frame");
    }
    Program program = user.material().program();
    if (!(Programs.isStandard(program) || PackingBlockers.survivesPacking(program, texture))
        || user.material().alphaTexture() != null) {
      return Optional.of(PackingBlockers.SHADER);
    }
    if (!WHOLE.contains(user.uvs())) {
      return Optional.of("is shown beyond its edges");
    }
    boolean blendsAlike =
        texture.premultiplied()
            || (user.issuer().isSprite()
                && user.material().blend().equals(BlendFunc.ALPHA_NON_PREMULTIPLIED)
                && opaque.hasFullAlpha(
                    Material.forSprite(texture), Triangles.rectangle(1, 1, 0xffffffff)));
    return blendsAlike
        ? Optional.empty()
        : Optional.of("is not premultiplied, and would blend differently on a sheet");
  }
}
