package batchscope.scenes.asset.packing;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.BitmapFontWriter;
import batchscope.scenes.asset.font.Glyph;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Images, atlases and fonts on one texture, with the files that tell a game where each lies.
 *
 * <p>The engine tells textures apart by their paths as spelled, so every file must reach the image
 * without going up a folder. A sheet with atlases therefore takes the name of the first one's
 * image, which also serves code that names that image along with its atlas.
 */
public final class PackedSheet {

  private final AssetPath image;
  private final Sheet sheet;
  private final Map<String, AtlasFrame> images = new HashMap<>();
  private final Map<String, Map<String, AtlasFrame>> atlases = new TreeMap<>();
  private final Map<String, BitmapFont> fonts = new TreeMap<>();
  private final Set<AssetPath> atlasImages = new LinkedHashSet<>();

  /** The fonts whose page is the image of an atlas, which the sheet replaces. */
  private final Map<AssetPath, BitmapFont> replacedFonts = new TreeMap<>();

  private @Nullable Texture texture;
  private byte @Nullable [] png;

  private PackedSheet(AssetPath name, List<SheetMember> members, Sheet sheet) {

    this.sheet = sheet;
    members.forEach(
        member -> {
          if (member instanceof SheetMember.OfAtlas atlas) {
            atlasImages.add(atlas.image());
          }
        });
    image = atlasImages.stream().findFirst().orElse(name.withExtension(".png"));

    int first = 0;
    for (SheetMember member : members) {
      place(member, first);
      first += member.pieces().size();
    }
  }

  /**
   * Packs the sheet whose {@code .plist} is {@code name}, beyond {@code maxSide} only if it must.
   */
  public static Optional<PackedSheet> of(AssetPath name, List<SheetMember> members, int maxSide) {
    List<Sheet.Piece> pieces =
        members.stream().flatMap(member -> member.pieces().stream()).toList();
    return Stream.of(
            Math.min(maxSide, SheetList.USUAL_SIDE),
            SheetList.USUAL_SIDE,
            2 * SheetList.USUAL_SIDE,
            SheetList.MAX_SIDE)
        .filter(side -> !pieces.isEmpty())
        .flatMap(side -> Sheet.pack(pieces, side).stream())
        .findFirst()
        .map(sheet -> new PackedSheet(name, members, sheet));
  }

  private void place(SheetMember member, int first) {
    List<Area> places = sheet.page().boxes().subList(first, first + member.pieces().size());
    if (member instanceof SheetMember.OfImage loose) {
      images.put(loose.piece().name(), sheet.frame(first, image.text()));
    } else if (member instanceof SheetMember.OfAtlas old) {
      Map<String, AtlasFrame> frames = new LinkedHashMap<>();
      old.atlas()
          .frames()
          .forEach(
              (key, frame) ->
                  frames.put(key, frame.moved(old.cutout().shift(frame.covered(), places))));
      atlases.put(old.path(), frames);
    } else if (member instanceof SheetMember.OfFont old) {
      fonts.put(
          old.path(), old.font().movedTo(image.text(), glyph -> old.cutout().shift(glyph, places)));
      AssetPath path = new AssetPath(old.path());
      if (atlasImages.contains(old.page()) && path.sibling(".").equals(image.sibling("."))) {
        replacedFonts.put(
            path, old.font().movedTo(image.fileName(), glyph -> old.cutout().shift(glyph, places)));
      }
    }
  }

  /** The texels that the image, the atlas or the font at {@code path} covers. */
  public List<Rect> placesOf(String path) {
    Stream<AtlasFrame> frames =
        Stream.concat(
            Stream.ofNullable(images.get(path)),
            atlases.getOrDefault(path, Map.of()).values().stream());
    Stream<Glyph> glyphs =
        Stream.ofNullable(fonts.get(path)).flatMap(font -> font.glyphs().values().stream());
    return Stream.concat(frames.map(AtlasFrame::covered), glyphs.map(Glyph::source)).toList();
  }

  public boolean holds(String path) {
    return images.containsKey(path) || atlases.containsKey(path) || fonts.containsKey(path);
  }

  public synchronized Texture texture() {
    if (texture == null) {
      Pixels pixels =
          Pixels.composed(sheet.page().width(), sheet.page().height(), sheet::premultipliedPixels);
      texture = Texture.ofFile(image.portable(), pixels, true);
    }
    return texture;
  }

  /** Kept, because optimising publishes the same sheet twice. */
  private synchronized byte[] png() {
    if (png == null) {
      png = sheet.png();
    }
    return png;
  }

  public @Nullable AtlasFrame image(String path) {
    return images.get(path);
  }

  public @Nullable Map<String, AtlasFrame> atlas(String path) {
    return atlases.get(path);
  }

  public @Nullable BitmapFont font(String path) {
    return fonts.get(path);
  }

  /** The name under which published scenes find a font's glyphs on the sheet {@code name}. */
  public static AssetPath fontName(AssetPath name, String font) {
    return new AssetPath(
        name.withExtension("") + "-" + new AssetPath(font).portable().replace('/', '-'));
  }

  /**
   * What the game loads.
   *
   * @param published the sheet's name there, which differs if it came from outside the project
   * @param frameNames for each name that a frame is to have, the path of its image
   * @param aliases a second name for some of those frames
   * @param spelled gives the letter case in which the game asks for a file that the sheet replaces
   */
  public Map<AssetPath, byte[]> files(
      AssetPath published,
      Map<String, String> frameNames,
      Map<String, String> aliases,
      UnaryOperator<AssetPath> spelled) {

    int width = sheet.page().width();
    int height = sheet.page().height();
    AssetPath page = atlases.isEmpty() ? published.withExtension(".png") : spelled.apply(image);
    Map<AssetPath, byte[]> files = new TreeMap<>();
    byte[] encoded = png();
    files.put(page, encoded);
    atlasImages.forEach(file -> files.put(spelled.apply(file), encoded));
    Map<String, AtlasFrame> frames = new TreeMap<>();
    frameNames.forEach((frame, path) -> frames.put(frame, requireNonNull(images.get(path))));
    files.put(
        published,
        SheetPlist.write(
            frames,
            aliases,
            null,
            atlases.isEmpty() ? page.fileName() : page.text(),
            width,
            height));
    atlases.forEach(
        (path, moved) ->
            files.put(
                spelled.apply(new AssetPath(path)),
                SheetPlist.write(moved, page.fileName(), width, height)));
    fonts.forEach(
        (path, font) ->
            files.put(
                fontName(published, path),
                BitmapFontWriter.write(
                    font.movedTo(page.text(), glyph -> Vec2.ZERO), width, height)));
    replacedFonts.forEach(
        (path, font) ->
            files.put(
                spelled.apply(path),
                BitmapFontWriter.write(
                    font.movedTo(page.fileName(), glyph -> Vec2.ZERO), width, height)));
    return files;
  }
}
