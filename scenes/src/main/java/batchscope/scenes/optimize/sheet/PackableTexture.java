package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.BadFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One texture that scenes use: a loose image, an atlas, the page of some fonts, or a sheet. It all
 * moves to the same sheet, so that whatever merged before still does.
 */
final class PackableTexture {
  private final Texture texture;
  private final @Nullable MarkedSheet sheet;
  private final Assets assets;
  private final Map<AssetFile, SheetList.Entry> entries =
      new TreeMap<>(Comparator.comparing(AssetFile::key));
  private @Nullable List<Sheet.Piece> pieces;
  private boolean unreadable;
  private boolean staysLoaded;

  PackableTexture(Texture texture, @Nullable MarkedSheet sheet, Assets assets) {
    this.texture = texture;
    this.sheet = sheet;
    this.assets = assets;
    if (sheet != null) {
      sheet.members().forEach(file -> entries.put(file, sheet.entryOf(file)));
    }
  }

  Texture texture() {
    return texture;
  }

  /** The sheet that it is already, which other art may join. */
  @Nullable MarkedSheet sheet() {
    return sheet;
  }

  /** Adds one use of a file. It is trimmed or turned only if every use allows that. */
  void use(AssetFile file, SheetList.Entry allowed) {
    entries.merge(
        file,
        allowed,
        (old, added) ->
            new SheetList.Entry(
                old.path(),
                old.trims() && added.trims(),
                old.turns() && added.turns(),
                old.keepFile().or(added.keepFile())));
  }

  /** Has a loose image packed as it is. Returns whether it was to be trimmed or turned. */
  boolean keepUpright() {
    boolean changes =
        sheet == null
            && entries.values().stream().anyMatch(entry -> entry.trims() || entry.turns());
    if (changes) {
      entries.replaceAll(
          (file, entry) -> new SheetList.Entry(entry.path(), false, false, entry.keepFile()));
      pieces = null;
    }
    return changes;
  }

  Map<AssetFile, SheetList.Entry> entries() {
    return entries;
  }

  Stream<AssetFile> files(AssetKind kind) {
    return entries.keySet().stream().filter(file -> SheetList.kindOf(file.key()) == kind);
  }

  /** Notes that the game's code loads the texture too. */
  void keepLoaded() {
    staysLoaded = sheet == null;
  }

  /** The memory that the game no longer needs once this is on a new sheet. */
  long freedBytes() {
    return staysLoaded ? 0 : texture.memoryBytes();
  }

  /** Whether {@link #pieces} has met damage, which a PNG's header need not show. */
  boolean isUnreadable() {
    return unreadable;
  }

  /** Empty if it cannot be read. Ask only once all uses are known. */
  List<Sheet.Piece> pieces() {
    if (pieces == null) {
      List<Sheet.Piece> read = new ArrayList<>();
      try {
        for (Map.Entry<AssetFile, SheetList.Entry> entry : entries.entrySet()) {
          read.addAll(SheetMemberReader.read(entry.getKey(), entry.getValue(), assets).pieces());
        }
      } catch (BadFileException reportedByItsNodes) {
        read.clear();
        unreadable = true;
      }
      pieces = read;
    }
    return pieces;
  }
}
