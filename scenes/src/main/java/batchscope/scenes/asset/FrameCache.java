package batchscope.scenes.asset;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The game's one namespace for frames. A name belongs to the first sheet loaded that has it,
 * whichever sheet a node names.
 */
public final class FrameCache {
  /** The code of the problem with two sheets that have a frame of the same name. */
  public static final String NAME_CLASH = "frame-name-clash";

  private static final int NAMES_LISTED = 5;

  /**
   * A sheet as a scene names it.
   *
   * @param marked whether it exists only once its images are packed by publishing
   * @param image the file beside it that replaces the image that it names, or empty
   */
  public record SheetName(String reference, boolean marked, String image) {
    public SheetName(String reference, boolean marked) {
      this(reference, marked, "");
    }
  }

  private record LoadedSheet(AssetFile file, Atlas atlas) {}

  /** The sheet that a name belongs to, and one that has it in vain. */
  private record Rivals(String winner, String loser) {}

  private final Assets assets;
  private final List<SheetName> order;
  private final Map<Picture, Integer> loadedBefore;
  private final Map<String, LoadedSheet> owners = new HashMap<>();
  private final Map<String, LoadedSheet> aliasOwners = new HashMap<>();
  private final Map<Rivals, List<String>> clashes = new LinkedHashMap<>();

  /** A flip-book asks for the same few pictures in every frame. */
  private final Map<Picture, Reported<TextureRegion>> regions = new HashMap<>();

  private long regionsGeneration;

  /** Loads the sheets in the order given. */
  public FrameCache(Assets assets, List<SheetName> order) {
    this(assets, order, Map.of());
  }

  /**
   * Also knows when each picture is asked for.
   *
   * @param loadedBefore how many of the sheets are loaded when a node that shows the picture is
   *     made
   */
  public FrameCache(Assets assets, List<SheetName> order, Map<Picture, Integer> loadedBefore) {
    this.assets = assets;
    this.loadedBefore = Map.copyOf(loadedBefore);
    this.order = List.copyOf(order);
    Set<AssetFile> loaded = new HashSet<>();
    for (SheetName name : order) {
      AssetFile file = name.marked() ? null : assets.find(name.reference(), ProblemReporter.SILENT);
      if (file != null && loaded.add(file)) {
        load(file, name.image());
      }
    }
  }

  private void load(AssetFile file, String image) {
    Atlas atlas = assets.images().atlas(file.key(), ProblemReporter.SILENT);
    if (atlas == null) {
      return;
    }
    LoadedSheet sheet = new LoadedSheet(file, image.isEmpty() ? atlas : atlas.withImage(image));
    for (String name : atlas.frames().keySet()) {
      if (!hasImage(sheet, name, ProblemReporter.SILENT)) {
        continue;
      }
      if (atlas.aliases().contains(name)) {
        // An alias is tried only where no frame has the name, and the last one loaded wins.
        aliasOwners.put(name, sheet);
        continue;
      }
      LoadedSheet owner = owners.putIfAbsent(name, sheet);
      if (owner != null) {
        clashes.computeIfAbsent(rivals(owner.file, file), none -> new ArrayList<>()).add(name);
      }
    }
  }

  private boolean hasImage(LoadedSheet sheet, String name, ProblemReporter reporter) {
    AtlasFrame frame = sheet.atlas.frames().get(name);
    return frame != null && assets.find(sheet.file.sibling(frame.image()), reporter) != null;
  }

  private static Rivals rivals(AssetFile winner, AssetFile loser) {
    return new Rivals(winner.portableName(), loser.portableName());
  }

  /** The sheets, in the order that they are loaded. */
  public List<SheetName> order() {
    return order;
  }

  /** Whether it was made from these. */
  public boolean isFor(List<SheetName> otherOrder, Map<Picture, Integer> otherLoadedBefore) {
    return order.equals(otherOrder) && loadedBefore.equals(otherLoadedBefore);
  }

  /** The sheet whose frame the game shows for this name, if any. */
  public Optional<AssetFile> sheetOf(String frame) {
    return Optional.ofNullable(ownerOf(frame)).map(LoadedSheet::file);
  }

  private @Nullable LoadedSheet ownerOf(String frame) {
    return owners.getOrDefault(frame, aliasOwners.get(frame));
  }

  /** What a picture shows. An empty one is the engine's white texture, at no size. */
  public TextureRegion region(Picture picture, ProblemReporter reporter) {
    if (regionsGeneration != assets.generation()) {
      regionsGeneration = assets.generation();
      regions.clear();
    }
    return regions
        .computeIfAbsent(picture, first -> Reported.of(notes -> lookUp(picture, notes)))
        .tell(reporter);
  }

  private TextureRegion lookUp(Picture picture, ProblemReporter reporter) {
    if (picture.isEmpty()) {
      return TextureRegion.whole(TextureCache.WHITE, null).showing(Rect.ZERO);
    }
    if (!picture.frame().isEmpty()) {
      return isListedImage(picture)
          ? assets.images().markedImage(picture.frame(), picture.atlas(), reporter)
          : frame(picture, reporter);
    }
    AssetFile file = assets.find(picture.image(), ProblemReporter.SILENT);
    if (file == null) {
      assets.find(picture.image(), reporter);
      return TextureRegion.MISSING;
    }
    LoadedSheet rival =
        picture.sheet().isEmpty() ? null : owners.get(AssetPath.slashed(picture.image()));
    if (rival != null && !new AssetPath(picture.sheet()).equals(new AssetPath(rival.file.key()))) {
      String message =
          "%s has a frame named %s, and Cocos Studio gives this marked image the same name, so the game"
              + " shows one for both. Rename either, or publish with Batchscope, which keeps them apart.";
      reporter.report(
          Severity.WARNING,
          NAME_CLASH,
          message.formatted(rival.file.portableName(), file.portableName()));
    }
    return picture.sheet().isEmpty()
        ? assets.images().image(picture.image(), reporter)
        : assets.images().markedImage(picture.image(), markedSheetOf(picture, file), reporter);
  }

  /**
   * Whether a frame is an image of a {@code .csi}, which publishing packs anew whatever the {@code
   * .plist} holds.
   */
  private boolean isListedImage(Picture frame) {
    if (frame.atlas().isEmpty()) {
      return false;
    }
    MarkedSheet sheet = MarkedSheet.named(frame.atlas(), assets);
    return !sheet.list().entries().isEmpty()
        && Optional.ofNullable(assets.find(frame.frame(), ProblemReporter.SILENT))
            .filter(sheet::lists)
            .isPresent();
  }

  /** An image that is on two sheets is taken from the first, like any other frame. */
  private String markedSheetOf(Picture picture, AssetFile image) {
    return order.stream()
        .filter(SheetName::marked)
        .map(SheetName::reference)
        .filter(
            sheet -> sheet.equals(picture.sheet()) || MarkedSheet.named(sheet, assets).lists(image))
        .findFirst()
        .orElse(picture.sheet());
  }

  private TextureRegion frame(Picture picture, ProblemReporter reporter) {
    String name = picture.frame();
    LoadedSheet named = namedSheet(picture, reporter);
    boolean namedHasIt = named != null && hasImage(named, name, reporter);
    LoadedSheet owner = ownerOf(name);
    if (owner == null && namedHasIt) {
      owner = named;
    } else if (owner != null && !namedHasIt && !isLoadedInTime(owner, picture)) {
      owner = null;
    }
    if (owner == null) {
      reportMissing(picture, named, reporter);
      return TextureRegion.MISSING;
    }
    if (named != null && !named.file.equals(owner.file)) {
      reportTakenFrom(owner, named, name, reporter);
    }
    return assets.images().frame(owner.file, owner.atlas, name, reporter);
  }

  private boolean isLoadedInTime(LoadedSheet sheet, Picture picture) {
    return order.stream()
        .limit(loadedBefore.getOrDefault(picture, order.size()))
        .anyMatch(name -> sheet.file.equals(assets.find(name.reference(), ProblemReporter.SILENT)));
  }

  private @Nullable LoadedSheet namedSheet(Picture picture, ProblemReporter reporter) {
    Atlas atlas =
        picture.atlas().isEmpty() ? null : assets.images().atlas(picture.atlas(), reporter);
    return atlas == null
        ? null
        : new LoadedSheet(
            requireNonNull(assets.find(picture.atlas(), ProblemReporter.SILENT)), atlas);
  }

  private void reportMissing(
      Picture picture, @Nullable LoadedSheet named, ProblemReporter reporter) {
    List<String> sought =
        picture.atlas().isEmpty()
            ? order.stream().map(SheetName::reference).toList()
            : List.of(picture.atlas());
    for (String reference : sought) {
      LoadedSheet sheet =
          namedSheet(Picture.ofFrame(picture.frame(), reference), ProblemReporter.SILENT);
      if (sheet != null && sheet.atlas.frames().containsKey(picture.frame())) {
        // It is the sheet's image that is missing.
        hasImage(sheet, picture.frame(), reporter);
        return;
      }
    }
    String message =
        "The frame %s is not in %s, so the game shows nothing in its place. Pack it again, or"
            + " choose another.";
    String where = sought.isEmpty() ? "any atlas: there are none" : String.join(" or ", sought);
    reporter.report(
        Severity.ERROR, Problem.MISSING_FILE, message.formatted(picture.frame(), where));
    AssetFile file =
        picture.atlas().isEmpty() ? null : assets.find(picture.atlas(), ProblemReporter.SILENT);
    if (file != null && (named == null || !named.atlas.hasMetadata())) {
      String crash =
          "The engine crashes when it misses a frame of a sheet that is damaged or has no metadata, such as %s. Restore"
              + " the frame, or choose another.";
      reporter.report(Severity.ERROR, Problem.ENGINE_DIFFERS, crash.formatted(file.portableName()));
    }
  }

  private void reportTakenFrom(
      LoadedSheet owner, LoadedSheet named, String name, ProblemReporter reporter) {
    Rivals rivals = rivals(owner.file, named.file);
    if (named.atlas.frames().containsKey(name)) {
      reporter.report(
          Severity.WARNING,
          NAME_CLASH,
          describe(rivals, clashes.getOrDefault(rivals, List.of(name))));
    } else {
      String message =
          "The frame %s is not in %s. It shows only because %s is loaded too, so name that sheet.";
      reporter.report(
          Severity.WARNING, "frame-moved", message.formatted(name, rivals.loser, rivals.winner));
    }
  }

  /** One message for each two sheets that share names. */
  public List<String> clashes() {
    return clashes.entrySet().stream()
        .map(clash -> describe(clash.getKey(), clash.getValue()))
        .toList();
  }

  private static String describe(Rivals rivals, List<String> names) {
    String listed = String.join(", ", names.subList(0, Math.min(NAMES_LISTED, names.size())));
    String rest =
        names.size() > NAMES_LISTED ? " and " + (names.size() - NAMES_LISTED) + " more" : "";
    String message =
        "%s and %s both have %s%s. The game keeps one frame for a name, from the sheet that it loads"
            + " first, which here is %1$s. Rename the frames in one of the sheets.";
    return message.formatted(rivals.winner, rivals.loser, listed, rest);
  }
}
