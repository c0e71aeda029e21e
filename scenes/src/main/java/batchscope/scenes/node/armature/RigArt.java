package batchscope.scenes.node.armature;

import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.armature.BoneDisplay;
import batchscope.scenes.asset.armature.Rig;
import batchscope.scenes.node.LoadedEffect;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/** Finds the frames and effects that an armature's displays name. */
record RigArt(Scene scene, AssetFile source, ArmatureFile file) {
  private static final int NAMES_LISTED = 5;

  /** Null for a frame that no sheet has, for which the engine issues nothing. */
  @Nullable TextureRegion region(BoneDisplay.Skin skin, ProblemReporter reporter) {
    return skin.frame().isEmpty() || scene.frames().sheetOf(skin.frame()).isPresent()
        ? scene.frames().region(Picture.ofFrame(skin.frame(), ""), reporter)
        : null;
  }

  @Nullable LoadedEffect effect(String path, ProblemReporter reporter) {
    return path.isEmpty() ? null : LoadedEffect.of(source.sibling(path), scene.assets(), reporter);
  }

  /** Takes a point of the untrimmed frame to the space of the outermost armature. */
  static Matrix3x2f matrixOf(BoneDisplay.Skin skin, TextureRegion region, LiveBone bone) {
    Vec2 anchor = Objects.requireNonNullElse(region.frame().anchor(), Vec2.HALF);
    Vec2 pivot = Objects.requireNonNullElse(skin.pivot(), anchor);
    return bone.placed()
        .matrix()
        .mul(skin.pose().matrix())
        .translate(-pivot.x() * region.size().x(), -pivot.y() * region.size().y());
  }

  /** The skins of an armature and of all that it nests, shown or not. */
  List<BoneDisplay.Skin> skinsOf(Rig outermost) {
    List<Rig> rigs = new ArrayList<>(List.of(outermost));
    Set<String> seen = new LinkedHashSet<>();
    for (int next = 0; next < rigs.size(); next++) {
      rigs.get(next)
          .displays(BoneDisplay.Nested.class)
          .filter(nested -> seen.add(nested.rig()))
          .map(nested -> file.rigs().get(nested.rig()))
          .filter(Objects::nonNull)
          .forEach(rigs::add);
    }
    return rigs.stream().flatMap(rig -> rig.displays(BoneDisplay.Skin.class)).toList();
  }

  /** Reports on all the art, since any of it may come to be shown. */
  void diagnose(Rig rig, ProblemReporter reporter) {
    // Studio leaves old sheets in the list, and the engine skips them. Only lost frames matter.
    file.loadableSheets(
        source,
        scene.assets(),
        (severity, code, message) ->
            reporter.report(
                code.equals(Problem.MISSING_FILE) ? Severity.WARNING : severity, code, message));
    for (String path : file.censusOf(rig).effects().keySet()) {
      LoadedEffect effect = effect(path, reporter);
      if (effect == null) {
        String message =
            "The engine crashes on an armature whose particle effect it cannot load, as with \"%s\""
                + " in %s. Restore the effect, or take it off its bone.";
        reporter.report(
            Severity.ERROR, Problem.ENGINE_DIFFERS, message.formatted(path, source.portableName()));
      } else {
        effect.look(effect.blend(), scene.assets(), reporter);
      }
    }
    List<String> missing =
        skinsOf(rig).stream()
            .filter(skin -> region(skin, reporter) == null)
            .map(BoneDisplay.Skin::frame)
            .distinct()
            .toList();
    if (!missing.isEmpty()) {
      String message =
          "No sheet of %s has %s%s, so the game shows nothing in their place. Export the armature"
              + " again, with its sheets.";
      int listed = Math.min(NAMES_LISTED, missing.size());
      reporter.report(
          Severity.ERROR,
          Problem.MISSING_FILE,
          message.formatted(
              source.portableName(),
              String.join(", ", missing.subList(0, listed)),
              missing.size() > listed ? " and " + (missing.size() - listed) + " more" : ""));
    }
  }
}
