package batchscope.scenes.asset;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.packing.SheetMember;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import java.util.List;
import java.util.Optional;

/** Reads the entries of a {@code .csi}, for packing. */
public final class SheetMemberReader {
  private static final Assets.Loader<Pixels> STRAIGHT =
      (file, assets, reporter) -> ImageFiles.readStraight(file.path());
  private static final Assets.Loader<BitmapFont> FONT =
      (file, assets, reporter) -> BitmapFontReader.read(file.path());

  private SheetMemberReader() {}

  /** The file that holds the texels of an image, an atlas or a font, if exactly one does. */
  public static Optional<AssetFile> imageOf(AssetFile file, Assets assets) {
    List<String> images;
    try {
      images =
          switch (SheetList.kindOf(file.key())) {
            case SHEET ->
                assets.require(TextureCache.ATLAS, file).frames().values().stream()
                    .map(frame -> file.sibling(frame.image()))
                    .distinct()
                    .toList();
            case FONT -> {
              BitmapFont font = assets.require(FONT, file);
              yield font.format() == BitmapFont.Format.XML
                  ? List.of()
                  : font.pages().stream().map(file::sibling).toList();
            }
            default -> List.of(file.key());
          };
    } catch (BadFileException unreadable) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        images.size() == 1 ? assets.find(images.get(0), ProblemReporter.SILENT) : null);
  }

  /** Whether an atlas can be published anew, with a sheet in place of its image. */
  public static boolean canMove(AssetFile atlas, Assets assets) {
    AssetPath path = new AssetPath(atlas.key());
    return path.isInside()
        && SheetList.kindOf(atlas.key()) == AssetKind.SHEET
        && imageOf(atlas, assets)
            .map(image -> new AssetPath(image.key()))
            .filter(image -> image.endsWith(".png") && image.sibling(".").equals(path.sibling(".")))
            .isPresent();
  }

  public static SheetMember read(AssetFile file, SheetList.Entry entry, Assets assets)
      throws BadFileException {
    AssetFile image =
        imageOf(file, assets)
            .orElseThrow(
                () -> new BadFileException(file.path(), "it does not have exactly one image"));
    Pixels pixels = assets.require(STRAIGHT, image);
    return switch (SheetList.kindOf(file.key())) {
      case SHEET ->
          new SheetMember.OfAtlas(
              file.key(),
              new AssetPath(image.key()),
              assets.require(TextureCache.ATLAS, file),
              pixels);
      case FONT ->
          new SheetMember.OfFont(
              file.key(), new AssetPath(image.key()), assets.require(FONT, file), pixels);
      default -> {
        Sheet.Piece whole = Sheet.Piece.whole(file.key(), pixels);
        yield new SheetMember.OfImage(
            (entry.trims() ? whole.trimmed() : whole).turning(entry.turns()));
      }
    };
  }
}
