package batchscope.scenes.node.armature;

import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.FrameCache;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.armature.ArmatureFile;
import batchscope.scenes.asset.armature.Movement;
import batchscope.scenes.asset.armature.Rig;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.node.armature.RigPainter.BoneCommand;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.BuiltContent;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.SelfAnimating;
import batchscope.scenes.tree.SheetOrder;
import batchscope.scenes.tree.SheetUser;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** A skeletal animation from Cocos Studio: one QuadCommand for each skin or emitter on show. */
public final class Armature extends Node implements SelfAnimating, SheetUser {
  /** Its {@code ctype} in a {@code .csd}. */
  public static final String STUDIO_TYPE = "ArmatureNodeObjectData";

  public static final Property<String> FILE =
      Property.of("file", ValueTypes.file(AssetKind.SKELETON), "", "An .ExportJson file.");
  public static final Property<String> ANIMATION =
      Property.of(
          "animation",
          ValueTypes.TEXT,
          "",
          "One of the file's; else it rests as the first begins.");
  public static final Property<Boolean> PLAYS =
      Property.of("plays", ValueTypes.FLAG, true, "False holds the animation's first frame.");
  public static final Property<Boolean> LOOP =
      Property.of("loop", ValueTypes.FLAG, true, "False holds the last frame after one pass.");

  public static final NodeType TYPE =
      new NodeType("Armature", Armature::new, Widget.CASCADING.with(FILE, ANIMATION, PLAYS, LOOP));

  /** What follows from the files and the properties, and so lasts while time passes. */
  private record Loaded(
      List<Object> key,
      Rig rig,
      RigArt art,
      RigPlayback playback,
      RigPainter painter,
      RestingBounds bounds,
      float seconds) {}

  private @Nullable Loaded loaded;
  private List<BoneCommand> commands = List.of();

  /** A node that plays a file's first animation, if the file can be read. */
  public static Armature playing(String reference, Assets assets) {
    Armature node = new Armature();
    node.set(FILE, reference);
    animationsOf(reference, assets).stream()
        .findFirst()
        .ifPresent(first -> node.set(ANIMATION, first));
    return node;
  }

  @Override
  public NodeType type() {
    return TYPE;
  }

  /** The names of the animations that a node can play from a file. */
  public static List<String> animationsOf(String reference, Assets assets) {
    ArmatureFile file = assets.load(ArmatureFile.LOADER, reference, ProblemReporter.SILENT);
    return file == null
        ? List.of()
        : file.mainRig(reference).movements().stream().map(Movement::name).toList();
  }

  /** The textures of all its skins, shown or not. */
  public List<Texture> skinTextures() {
    content();
    Loaded now = loaded;
    return now == null
        ? List.of()
        : now.art.skinsOf(now.rig).stream()
            .map(skin -> now.art.region(skin, ProblemReporter.SILENT))
            .filter(Objects::nonNull)
            .map(TextureRegion::texture)
            .distinct()
            .toList();
  }

  @Override
  public float seconds() {
    content();
    return loaded == null ? 0 : loaded.seconds;
  }

  @Override
  public DoubleStream keyTimes() {
    content();
    return loaded == null ? DoubleStream.empty() : loaded.playback.keyTimes();
  }

  @Override
  public boolean choosesSheets(Property<?> property) {
    return property == FILE;
  }

  @Override
  public void loadSheets(SheetOrder order) {
    ArmatureFile file = read(order.assets(), ProblemReporter.SILENT);
    if (file != null) {
      file.loadableSheets(source(order.assets()), order.assets(), ProblemReporter.SILENT)
          .forEach(sheet -> order.addSheet(sheet, ArmatureFile.imageOf(sheet)));
    }
  }

  private @Nullable ArmatureFile read(Assets assets, ProblemReporter reporter) {
    return get(FILE).isEmpty() ? null : assets.load(ArmatureFile.LOADER, get(FILE), reporter);
  }

  private AssetFile source(Assets assets) {
    return Objects.requireNonNull(assets.find(get(FILE), ProblemReporter.SILENT));
  }

  @Override
  protected void build(BuildContext out) {
    loaded = load(out);
    if (loaded == null) {
      commands = List.of();
      return;
    }
    LiveRig pose = loaded.playback.at(loaded.seconds > 0 ? out.view().seconds() : 0);
    commands = loaded.painter.paint(pose, out.source(), out.color());
    commands.stream()
        .filter(each -> each.place() == null)
        .forEach(skin -> out.issue(skin.command()));
  }

  private @Nullable Loaded load(BuildContext out) {
    ArmatureFile file = read(out.assets(), out);
    if (file == null) {
      return null;
    }
    FrameCache frames = out.scene().frames();
    List<Object> key = List.of(frames, get(FILE), get(ANIMATION), get(PLAYS), get(LOOP));
    if (loaded != null && loaded.key.equals(key)) {
      return loaded;
    }
    Rig rig = file.mainRig(get(FILE));
    RigArt art = new RigArt(out.scene(), source(out.assets()), file);
    RigPlayback playback = new RigPlayback(file, rig, get(ANIMATION), get(PLAYS), get(LOOP));
    float seconds =
        file.censusOf(rig).effects().keySet().stream()
            .map(path -> art.effect(path, ProblemReporter.SILENT))
            .filter(Objects::nonNull)
            .map(effect -> effect.emitter().seconds())
            .reduce(playback.seconds(), Math::max);
    return new Loaded(
        key, rig, art, playback, new RigPainter(art), RestingBounds.of(rig, art), seconds);
  }

  @Override
  protected Vec2 anchor(BuiltContent built) {
    return (loaded == null ? RestingBounds.NONE : loaded.bounds)
        .anchorInEffect(get(ANCHOR), built.size());
  }

  /** The bones are the node's first children, so its own sort among them by local Z. */
  @Override
  protected void visit(Visitor visitor) {
    int next = 0;
    for (Node child : drawOrder()) {
      while (next < commands.size() && commands.get(next).z() <= child.get(LOCAL_Z)) {
        issue(commands.get(next++), visitor);
      }
      visitor.visit(child);
    }
    commands.subList(next, commands.size()).forEach(rest -> issue(rest, visitor));
  }

  private static void issue(BoneCommand bone, Visitor visitor) {
    if (bone.place() == null) {
      visitor.add(bone.command());
    } else {
      visitor.add(bone.command(), visitor.mv().mul(bone.place(), new Matrix4x3f()));
    }
  }

  @Override
  protected void diagnose(ProblemReporter reporter) {
    if (loaded == null) {
      return;
    }
    String name = loaded.art.source().portableName();
    loaded.art.diagnose(loaded.rig, reporter);
    for (String fault : loaded.art.file().faults()) {
      String message = "The engine can crash on %s, or draw it wrongly: %s. Export it again.";
      reporter.report(Severity.ERROR, Problem.ENGINE_DIFFERS, message.formatted(name, fault));
    }
    // Opened by itself, it stands for what the game's code makes, and that names the armature.
    if (parent() != null && !loaded.rig.name().equals(ArmatureFile.rigNameOf(get(FILE)))) {
      String message =
          "The engine looks for an armature by the name of its file, and crashes on %s, whose"
              + " armature is called \"%s\". Give the file that name.";
      reporter.report(
          Severity.ERROR, Problem.ENGINE_DIFFERS, message.formatted(name, loaded.rig.name()));
    }
    if (get(GLOBAL_Z) != 0) {
      reporter.report(
          Severity.WARNING,
          "unused-global-z",
          "An armature's bones take no global Z from it, so its global Z moves nothing. Use local Z.");
    }
    if (!get(ANIMATION).isEmpty() && loaded.rig.movement(get(ANIMATION)).isEmpty()) {
      String message = "%s has no animation \"%s\", so the armature stands still. Choose another.";
      reporter.report(
          Severity.WARNING, "missing-animation", message.formatted(name, get(ANIMATION)));
    }
  }
}
