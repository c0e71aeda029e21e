package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.standin.StandInFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.value.Rect;
import java.util.Optional;
import java.util.regex.Pattern;

/** Why something cannot go on a sheet. Each reason reads on from the texture's name. */
public final class PackingBlockers {
  static final String UNREADABLE = "is missing or cannot be read";
  static final String UNLISTED = "is a Studio sheet whose .csi does not list all its images";
  public static final String SHADER =
      "is under a shader that depends on its UVs or its straight alpha";
  static final String CHAR_MAP = "is a char map, whose cells count from the image's corner";
  static final String UNSUITED_FONT = "belongs to a font with several pages, or in XML";
  public static final String CHANGES = "would change the picture on a sheet";

  static final String FADES = "has no alpha, and with its blend would fade differently on a sheet";
  public static final String COSTLY = "would take too much texture memory on a sheet";
  static final String OUTSIDE = "lies outside the resource folder";

  public static final int FULL_COLOR_BITS = 24;

  /** Comments, the declaration, and the one use of the UVs that a sheet leaves as it is. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(?s)/\\*.*?\\*/|//[^\\n]*|varying[\\w\\s]*\\bv_texCoord\\s*;"
              + "|texture2D\\s*\\(\\s*CC_Texture0\\s*,\\s*v_texCoord(\\.xy|\\.st)?\\s*\\)");

  private static final Assets.Loader<Boolean> IS_GPU_FORMAT =
      (file, assets, reporter) -> ImageFiles.isGpuFormat(file.path());

  private record Examined(AssetFile atlas) {}

  private PackingBlockers() {}

  static String takenWholeBy(String user) {
    return "is needed whole by " + user;
  }

  static String neededBy(CodeLine line) {
    return "is needed as it is by the game's code, at " + line;
  }

  static Optional<String> ofImage(AssetFile image) {
    if (isStandIn(image)) {
      return Optional.of("is a stand-in for one of Cocos Studio's own images");
    }

    return ofName(image.key());
  }

  /** The engine reads guide lines from an image or a frame of such a name. */
  public static Optional<String> ofName(String key) {
    return Optional.of("has its slices drawn in its border")
        .filter(reason -> new AssetPath(key).endsWith(".9.png"));
  }

  private static boolean isStandIn(AssetFile image) {
    AssetPath name = StandInFiles.builtInName(new AssetPath(image.key()));
    try {
      return name != null && StandInFiles.isStandIn(name, image.path());
    } catch (BadFileException unreadable) {
      return true;
    }
  }

  static Optional<String> ofAtlas(AssetFile atlas, Texture texture, Assets assets) {
    Atlas read = assets.images().atlas(atlas.key(), ProblemReporter.SILENT);
    if (read == null || !texture.premultiplied() || !SheetMemberReader.canMove(atlas, assets)) {

      return Optional.of("is an atlas whose frames are not all in one transparent PNG beside it");
    }
    // Code may use any frame, so each must come through.
    TextureRegion whole = TextureRegion.whole(texture, null);
    return assets.shared(
        new Examined(atlas),
        ProblemReporter.SILENT,
        none ->
            read.frames().values().stream()
                .flatMap(frame -> of(whole.showing(frame), assets).stream())
                .findFirst());
  }

  static Optional<String> of(TextureRegion region, Assets assets) {
    Texture texture = region.texture();
    Rect place = region.frame().covered();

    if (texture.sampling().repeats()
        || place.x() < 0
        || place.y() < 0
        || place.x() + place.width() > texture.width()
        || place.y() + place.height() > texture.height()) {
      return Optional.of("repeats, or is shown beyond its edges");
    }
    if (texture.sampling().nearest()) {
      return Optional.of("is a tile map's, and so not filtered as a sheet is");
    }
    if (region.alphaTexture() != null || isCompressed(texture, assets)) {
      return Optional.of("is kept in a compressed format, which a sheet would lose");
    }
    return Optional.empty();
  }

  /** A grey PNG or JPEG is small too, but by nobody's choice. It is never premultiplied. */
  private static boolean isCompressed(Texture texture, Assets assets) {
    return texture.bitsPerPixel() < FULL_COLOR_BITS
        && (texture.premultiplied()
            || !Boolean.FALSE.equals(
                assets.load(IS_GPU_FORMAT, texture.key(), ProblemReporter.SILENT)));
  }

  /** Whether {@code program} gives the same once {@code texture} is on a premultiplied sheet. */
  public static boolean survivesPacking(Program program, Texture texture) {
    if (Programs.isBuiltIn(program)) {
      return true;
    }
    String rest = HARMLESS.matcher(program.fragment().source()).replaceAll("");
    return texture.premultiplied()
        && program.vertex().equals(Programs.BATCHED_VERTEX)
        && !rest.contains("v_texCoord")
        && !rest.contains("CC_Texture0");
  }
}
