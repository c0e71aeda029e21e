package batchscope.scenes.asset;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.asset.packing.SheetMember;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.value.RecentValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that exists only once a Studio project is published. Its art is packed here as well, so
 * that it batches as it will in the game.
 */
public final class MarkedSheet {
  private static final Assets.Loader<SheetList> LIST =
      (file, assets, reporter) -> SheetList.read(file.path());

  private static final int PACKINGS_KEPT = 16;

  /**
   * Every scene of a project packs the same sheets, so the latest are kept by all they depend on.
   */
  private static final RecentValues<List<Object>, PackedSheet> PACKINGS =
      new RecentValues<>(PACKINGS_KEPT);

  private final Assets assets;
  private final AssetPath name;
  private final SheetList list;
  private final Map<AssetFile, SheetList.Entry> listed = new HashMap<>();
  private final Set<AssetFile> members = new TreeSet<>(Comparator.comparing(AssetFile::key));
  private boolean isPacked;
  private @Nullable PackedSheet packed;

  private record Named(AssetPath name) {}

  private MarkedSheet(Assets assets, AssetPath name) {
    this.assets = assets;
    this.name = name;
    list =
        Objects.requireNonNullElse(
            assets.load(LIST, listName().text(), ProblemReporter.SILENT), SheetList.EMPTY);
    for (SheetList.Entry entry : list.entries()) {
      AssetFile file = assets.find(locate(entry.path(), name, assets), ProblemReporter.SILENT);
      if (file != null && accepts(file)) {
        listed.put(file, entry);
        members.add(file);
      }
    }
  }

  /** The sheet that is published as the {@code .plist} at {@code reference}. */
  public static MarkedSheet named(String reference, Assets assets) {
    AssetPath name = new AssetPath(reference);
    return assets.shared(
        new Named(name), ProblemReporter.SILENT, none -> new MarkedSheet(assets, name));
  }

  /** The sheets whose lists lie in the resource folder itself. */
  public static List<MarkedSheet> topLevel(Assets assets) {
    return assets.sheetLists().stream()
        .map(list -> named(new AssetPath(list).withExtension(".plist").text(), assets))
        .toList();
  }

  /** The sheet that a font or an atlas is on. Scenes do not say, since Studio could not read it. */
  public static Optional<MarkedSheet> holding(AssetFile file, Assets assets) {
    return topLevel(assets).stream().filter(sheet -> sheet.lists(file)).findFirst();
  }

  private boolean accepts(AssetFile file) {
    return switch (SheetList.kindOf(file.key())) {
      case FONT -> isTopLevel() && SheetMemberReader.imageOf(file, assets).isPresent();
      case SHEET ->
          isTopLevel()
              && SheetMemberReader.canMove(file, assets)
              && atlases().allMatch(other -> folderOf(other).equals(folderOf(file)));
      default -> true;
    };
  }

  private static String folderOf(AssetFile file) {
    return file.sibling(".");
  }

  /** Only such a sheet can hold fonts and atlases, since only those are looked for unasked. */
  public boolean isTopLevel() {
    return name.names().size() == 1;
  }

  /**
   * The reference to a file that a sheet's {@code .csi} lists. Its paths start at the resource
   * folder of its own project, which may be any folder above it.
   */
  public static String locate(String image, AssetPath sheet, Assets assets) {
    List<String> names = sheet.names();
    List<String> candidates = new ArrayList<>();
    for (int depth = names.size(); depth > 0; depth--) {
      candidates.add(
          new AssetPath(String.join("/", names.subList(0, depth))).sibling(image).text());
    }
    if (sheet.isInside()) {
      candidates.add(0, image);
    }
    return candidates.stream()
        .filter(path -> assets.find(path, ProblemReporter.SILENT) != null)
        .findFirst()
        .orElse(image);
  }

  /** The path of its {@code .plist}. */
  public AssetPath name() {
    return name;
  }

  /** The path of its {@code .csi}. */
  public AssetPath listName() {
    return name.withExtension(SheetList.EXTENSION);
  }

  public SheetList list() {
    return list;
  }

  /** The files on it, by their paths' order. */
  public List<AssetFile> members() {
    return List.copyOf(members);
  }

  public Stream<AssetFile> atlases() {
    return members.stream().filter(file -> SheetList.kindOf(file.key()) == AssetKind.SHEET);
  }

  public boolean lists(AssetFile file) {
    return listed.containsKey(file);
  }

  public SheetList.Entry entryOf(AssetFile member) {
    return listed.getOrDefault(member, SheetList.Entry.plain(member.key()));
  }

  /** Adds an image that a scene marks for the sheet. Returns whether it was not there yet. */
  public boolean join(AssetFile image) {
    boolean isNew = members.add(image);
    isPacked &= !isNew;
    return isNew;
  }

  /** The image's place on the sheet, or null if it has none, for now or for a reported reason. */
  @Nullable TextureRegion region(AssetFile image, ProblemReporter reporter) {
    if (!lists(image)) {
      String message =
          "%s is marked for a sheet, but %s is missing or does not list it, so Cocos Studio"
              + " publishes the sheet without it. Add it to the sheet, or publish with Batchscope.";
      reporter.report(
          Severity.WARNING, Problem.MISSING_FILE, message.formatted(image.key(), listName()));
    }
    if (join(image)) {
      // Everything is built again, by when the scene's other unlisted images have joined too.
      assets.nextGeneration();
      return null;
    }
    return packed(reporter).map(sheet -> showing(sheet, sheet.image(image.key()))).orElse(null);
  }

  /** The place on the sheet of a frame of one of its atlases. */
  Optional<TextureRegion> frame(AssetFile atlas, String frame, ProblemReporter reporter) {
    return packed(reporter)
        .flatMap(
            sheet ->
                Optional.ofNullable(sheet.atlas(atlas.key()))
                    .map(frames -> showing(sheet, frames.get(frame))));
  }

  private static @Nullable TextureRegion showing(PackedSheet sheet, @Nullable AtlasFrame frame) {
    return frame == null ? null : new TextureRegion(sheet.texture(), null, frame, false);
  }

  /** The sheet without what cannot be read, or none after reporting that it is too large. */
  public Optional<PackedSheet> packed(ProblemReporter reporter) {
    if (!isPacked) {
      packed = pack(members()).orElse(null);
      isPacked = true;
    }
    if (packed == null) {
      String message = "The images of %s do not fit in %s pixels a side. Split the sheet.";
      reporter.report(
          Severity.ERROR, "sheet-too-large", message.formatted(listName(), SheetList.MAX_SIDE));
    }
    return Optional.ofNullable(packed);
  }

  /** A sheet of those of {@code files} that can be read, if they fit. */
  public Optional<PackedSheet> pack(List<AssetFile> files) {
    List<Object> key = new ArrayList<>(List.of(name, list.maxSide()));
    for (AssetFile file : files) {
      key.addAll(List.of(file, entryOf(file), FileTrees.stamp(file.path())));
      SheetMemberReader.imageOf(file, assets)
          .ifPresent(image -> key.add(FileTrees.stamp(image.path())));
    }
    PackedSheet kept = PACKINGS.get(key);
    if (kept != null) {
      return Optional.of(kept);
    }
    Optional<PackedSheet> sheet =
        PackedSheet.of(name, files.stream().flatMap(this::read).toList(), list.maxSide());
    sheet.ifPresent(made -> PACKINGS.put(key, made));
    return sheet;
  }

  private Stream<SheetMember> read(AssetFile file) {
    try {
      return Stream.of(SheetMemberReader.read(file, entryOf(file), assets));
    } catch (BadFileException reportedByItsNodes) {
      return Stream.empty();
    }
  }
}
