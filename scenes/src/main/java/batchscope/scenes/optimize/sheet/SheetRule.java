package batchscope.scenes.optimize.sheet;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.FreeNames;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.code.CodeRisk;
import batchscope.scenes.optimize.proof.Mismatch;
import batchscope.scenes.optimize.rule.BlendRule;
import batchscope.scenes.optimize.sheet.TextureInventory.LooseUse;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes sheets for some scenes, and again without whatever turns out to change a picture. */
public final class SheetRule {
  private static final Set<BreakCause> CURABLE = Set.of(BreakCause.TEXTURE, BreakCause.BLEND);

  private final SheetRequest request;
  private final TextureInventory inventory;
  private final PageAllocator<PackableTexture> pages;
  private final Set<PackableTexture> refused = new HashSet<>();

  private final Map<PackableTexture, String> placed = new HashMap<>();
  private List<PackableTexture> tooCostly = List.of();
  private final Set<String> framesOnly = new TreeSet<>();

  /** Finds the textures that the documents use, by their paths from the resource folder. */
  public SheetRule(Map<String, Scene> documents, SheetRequest request) {
    this.request = request;
    inventory = new TextureInventory(documents, request);
    pages = new PageAllocator<>(new Sharing(), request.maxSide());
    for (List<String> textures : inventory.shownInTurn()) {
      List<PackableTexture> shown =
          textures.stream().map(inventory::artOf).filter(Objects::nonNull).toList();
      shown.forEach(art -> pages.tie(shown.get(0), art, 0));
    }
  }

  private static final class Sharing implements PageAllocator.Rules<PackableTexture> {
    @Override
    public List<Sheet.Piece> pieces(PackableTexture art) {
      return art.pieces();
    }

    @Override
    public long freedBytes(PackableTexture art) {
      return art.freedBytes();
    }

    /**
     * Code knows a sheet by its name, so two never become one. {@link MarkedSheet} says the rest.
     */
    @Override
    public boolean mayShare(List<PackableTexture> members) {
      List<MarkedSheet> sheets =
          members.stream().map(PackableTexture::sheet).filter(Objects::nonNull).toList();
      long folders =
          members.stream()
              .flatMap(art -> art.files(AssetKind.SHEET))
              .map(atlas -> atlas.sibling("."))
              .distinct()
              .count();
      boolean hasFonts =
          members.stream().anyMatch(art -> art.files(AssetKind.FONT).findAny().isPresent());
      // An atlas would give a sheet that is there already another image's name.
      boolean bringsAtlas =
          members.stream()
              .anyMatch(
                  art -> art.sheet() == null && art.files(AssetKind.SHEET).findAny().isPresent());
      return folders <= 1
          && sheets.size() <= 1
          && (sheets.isEmpty() || (!bringsAtlas && (!hasFonts || sheets.get(0).isTopLevel())));
    }
  }

  /** Notes which textures a frame draws in turn. A break in it is worth {@code weight}. */
  public void weigh(Frame frame, int weight) {
    for (Draw draw : frame.draws()) {
      if (draw.causes().contains(BreakCause.TEXTURE) && CURABLE.containsAll(draw.causes())) {
        Material before = frame.drawMaterial(draw.index() - 1);
        Material after = frame.drawMaterial(draw.index());
        PackableTexture first = artOf(before);
        PackableTexture second = artOf(after);
        if (first != null && second != null && wouldMerge(onSheet(before), onSheet(after))) {
          pages.tie(first, second, weight);
        }
      }
    }
  }

  private boolean wouldMerge(BlendFunc first, BlendFunc second) {
    return first.equals(second)
        || (request.unifiesBlends() && BlendRule.agreeWhenOpaque(first, second));
  }

  private @Nullable PackableTexture artOf(@Nullable Material material) {
    Texture texture = material == null ? null : material.texture();
    return texture == null ? null : inventory.artOf(texture.key());
  }

  private static BlendFunc onSheet(Material material) {
    return requireNonNull(material.texture()).premultiplied()
        ? material.blend()
        : SheetEdits.premultiplied(material.blend());
  }

  /** Proposes the {@code .csi} files, and the steps that mark images for them. */
  public Proposal propose(Progress progress) throws BadFileException {
    PageAllocator.Allocation<PackableTexture> chosen =
        pages.choose(art -> !refused.contains(art), request.allowance(), progress);
    tooCostly = chosen.tooCostly();
    placed.clear();

    Set<AssetFile> kept = keptAsFiles(chosen);
    FreeNames names = new FreeNames(request.assets());
    Map<String, byte[]> files = new TreeMap<>();
    for (List<PackableTexture> page : chosen.pages()) {
      MarkedSheet existing =
          page.stream()
              .map(PackableTexture::sheet)
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
      AssetPath name =
          existing != null
              ? existing.name()
              : new AssetPath(
                  names.stem(request.stem(), SheetList.EXTENSION, ".plist", ".png") + ".plist");
      page.forEach(art -> placed.put(art, name.text()));
      for (AssetFile image : page.stream().flatMap(art -> art.files(AssetKind.IMAGE)).toList()) {
        // Studio packs only the project's files, so one of its own images must become one.
        if (request.assets().builtInName(image) != null) {
          files.put(image.key(), Limits.read(image.path()));
        }
      }
      addList(name.withExtension(SheetList.EXTENSION), listOf(page, existing, kept), files);
    }
    Map<String, List<EditStep>> steps = new LinkedHashMap<>();
    for (LooseUse use : inventory.looseUses()) {
      String sheet = placed.get(inventory.artOf(use.texture()));
      if (sheet != null) {
        steps
            .computeIfAbsent(use.document(), first -> new ArrayList<>())
            .addAll(SheetEdits.steps(use, sheet));
      }
    }
    return new Proposal(ChangeKind.ATLAS, steps, files);
  }

  /**
   * The images that stay files too: all in a game, and else those of timelines and the small ones.
   */
  private Set<AssetFile> keptAsFiles(PageAllocator.Allocation<PackableTexture> chosen) {
    long spare = request.allowance() + request.spareBytes() - chosen.growth();
    Set<AssetFile> kept = new HashSet<>();
    framesOnly.clear();
    List<PackableTexture> loose =
        chosen.pages().stream()
            .flatMap(List::stream)
            .filter(art -> art.sheet() == null)
            .sorted(Comparator.comparingLong(art -> art.texture().memoryBytes()))
            .toList();
    for (PackableTexture art : loose) {
      for (AssetFile image : art.files(AssetKind.IMAGE).toList()) {
        spare -= art.texture().memoryBytes();
        if (spare >= 0 || requireNonNull(art.entries().get(image)).keepFile() == KeepFile.ALWAYS) {
          kept.add(image);
        } else {
          framesOnly.add(image.key());
        }
      }
    }
    return kept;
  }

  private SheetList listOf(
      List<PackableTexture> page, @Nullable MarkedSheet existing, Set<AssetFile> kept) {
    Map<String, SheetList.Entry> entries = new LinkedHashMap<>();
    if (existing != null) {
      existing.list().entries().forEach(entry -> entries.put(entry.path(), entry));
    }
    page.stream()
        .flatMap(art -> art.entries().entrySet().stream())
        .sorted(Comparator.comparing(member -> member.getKey().key()))
        .forEach(
            member -> {
              SheetList.Entry entry = member.getValue();
              entries.put(
                  entry.path(),
                  kept.contains(member.getKey()) ? entry.with(KeepFile.ALWAYS) : entry);
            });
    return new SheetList(List.copyOf(entries.values()), request.maxSide());
  }

  private void addList(AssetPath name, SheetList list, Map<String, byte[]> files)
      throws BadFileException {
    AssetFile present = request.assets().find(name.text(), ProblemReporter.SILENT);
    byte[] before = present == null ? null : Limits.read(present.path());
    byte[] after = list.write(request.assets().root().resolve(name.text()), before);
    if (!Arrays.equals(before, after)) {
      files.put(present == null ? name.text() : present.key(), after);
    }
  }

  /**
   * Leaves out the art that is to blame for the last proposal's failure; false if none is.
   *
   * @param before the frames of the mismatches' views without the proposal
   */
  public boolean refuse(List<Mismatch> mismatches, List<Frame> before) {
    // Filtering rounds another way in art that is trimmed or turned, in a few scattered pixels, so
    // all of it first gets a try as it is.
    boolean found = false;
    for (PackableTexture art : before.stream().flatMap(this::artIn).distinct().toList()) {
      found |= placed.containsKey(art) && art.keepUpright();
    }
    for (int i = 0; i < mismatches.size() && !found; i++) {
      Frame frame = before.get(mismatches.get(i).proofView());
      for (int command : mismatches.get(i).culprits(frame)) {
        found |= refuseAt(frame, command);
      }
    }
    return found;
  }

  /** A command that is not itself on a page shows a stencil or a render texture made before it. */
  private boolean refuseAt(Frame frame, int culprit) {
    for (int command = Math.min(culprit, frame.commandCount() - 1); command >= 0; command--) {
      PackableTexture art = artOf(frame.command(command).material());
      if (art != null && placed.containsKey(art)) {
        refused.add(art);
        return true;
      }
    }
    return false;
  }

  /** Leaves out all that these frames show, for when the blame cannot be narrowed down. */
  public void refuseAll(List<Frame> frames) {
    frames.stream().flatMap(this::artIn).forEach(refused::add);
  }

  private Stream<PackableTexture> artIn(Frame frame) {
    return IntStream.range(0, frame.drawCount())
        .mapToObj(draw -> artOf(frame.drawMaterial(draw)))
        .filter(Objects::nonNull);
  }

  /** Why textures stay off the sheets, by their key. Each reason reads on from the name. */
  public Map<String, String> blockers() {
    Map<String, String> all = new HashMap<>(inventory.blockers());
    refused.forEach(art -> all.put(art.texture().key(), PackingBlockers.CHANGES));
    tooCostly.forEach(art -> all.put(art.texture().key(), PackingBlockers.COSTLY));
    return all;
  }

  public Set<CodeRisk> risks() {
    return inventory.risks();
  }

  /** The images that the last proposal publishes as frames, and no longer as files. */
  public List<String> framesOnly() {
    return List.copyOf(framesOnly);
  }
}
