package batchscope.scenes.optimize.sheet;

import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.FreeNames;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.proof.Mismatch;
import batchscope.scenes.optimize.rule.BlendRule;
import batchscope.scenes.optimize.sheet.TextureInventory.Uses;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Proposes sheets for a scene, and again without whatever turns out to change the picture. */
public final class SheetRule {
  private static final Set<BreakCause> CURABLE = Set.of(BreakCause.TEXTURE, BreakCause.BLEND);

  private final TextureInventory inventory;
  private final List<Frame> frames;
  private final PageAllocator pages = new PageAllocator();
  private final Set<PackableTexture> refused = new HashSet<>();
  private final Map<PackableTexture, SheetPage> placed = new HashMap<>();

  /**
   * Finds the textures that the scenes use, and which of them are drawn in turn.
   *
   * @param documents the scene and those nested in it
   * @param frames of each shot, with that in which draws are counted first
   */
  public SheetRule(Map<String, Scene> documents, List<Frame> frames) {
    this.frames = frames;
    inventory = new TextureInventory(documents);
    for (int proofView = 0; proofView < frames.size(); proofView++) {
      tieNeighbours(frames.get(proofView), proofView == 0 ? frames.size() : 1);
    }
    for (Uses uses : inventory.uses()) {
      List<PackableTexture> shown = uses.pictures();
      shown.forEach(art -> pages.tie(shown.get(0), art, 0));
    }
  }

  private void tieNeighbours(Frame frame, int weight) {
    for (Draw draw : frame.draws()) {
      if (draw.causes().contains(BreakCause.TEXTURE) && CURABLE.containsAll(draw.causes())) {
        Material before = frame.drawMaterial(draw.index() - 1);
        Material after = frame.drawMaterial(draw.index());
        PackableTexture first = inventory.artOf(before);
        PackableTexture second = inventory.artOf(after);
        if (first != null
            && second != null
            && BlendRule.agreeWhenOpaque(onSheet(before, first), onSheet(after, second))) {
          pages.tie(first, second, weight);
        }
      }
    }
  }

  private static BlendFunc onSheet(Material material, PackableTexture art) {
    return art.texture().premultiplied()
        ? material.blend()
        : SheetEdits.premultiplied(material.blend());
  }

  /**
   * Proposes sheets whose files are named after {@code stem}, and take no name in use in {@code
   * resources}.
   */
  public Proposal propose(Path resources, String stem, int maxSide, Progress progress) {
    List<List<PackableTexture>> chosen =
        pages.choose(art -> !refused.contains(art), maxSide, progress);
    FreeNames names = new FreeNames(resources);
    Map<String, byte[]> files = new TreeMap<>();
    placed.clear();
    for (int i = 0; i < chosen.size(); i++) {
      progress.step("Packing sheets", i, chosen.size());
      SheetPage page = new SheetPage(chosen.get(i), stem + "-sheet", names, maxSide);
      chosen.get(i).forEach(art -> placed.put(art, page));
      files.putAll(page.files());
    }
    Map<String, List<EditStep>> steps = new LinkedHashMap<>();
    inventory.uses().stream()
        .collect(Collectors.groupingBy(Uses::document, LinkedHashMap::new, Collectors.toList()))
        .forEach((document, uses) -> steps.put(document, SheetEdits.steps(uses, placed)));
    return new Proposal(ChangeKind.ATLAS, steps, files);
  }

  /** Leaves out the art that is to blame for the last proposal's failure; false if none is. */
  public boolean refuse(List<Mismatch> mismatches) {
    int before = refused.size();
    for (Mismatch mismatch : mismatches) {
      Frame frame = frames.get(mismatch.proofView());
      mismatch.culprits(frame).forEach(command -> refuseAt(frame, command));
      if (refused.size() > before) {
        return true;
      }
    }
    return false;
  }

  /** A command that is not itself on a page shows a stencil or a render texture made before it. */
  private void refuseAt(Frame frame, int culprit) {
    for (int command = Math.min(culprit, frame.commandCount() - 1); command >= 0; command--) {
      Material material = frame.command(command).material();
      PackableTexture art = material == null ? null : inventory.artOf(material);
      if (art != null && placed.containsKey(art)) {
        refused.add(art);
        return;
      }
    }
  }

  /** For when the blame cannot be narrowed down. */
  public void refuseAll() {
    refused.addAll(placed.keySet());
  }

  /** Why textures stay off the sheets, by their key. Each reason reads on from the name. */
  public Map<String, String> blockers() {
    Map<String, String> all = new HashMap<>(inventory.blockers());
    refused.forEach(art -> all.put(art.texture().key(), PackingBlockers.CHANGES));
    return all;
  }
}
