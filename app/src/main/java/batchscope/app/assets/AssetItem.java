package batchscope.app.assets;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.ParticleSystem;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.TileMap;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.node.widget.Text;
import batchscope.scenes.node.widget.TextBMFont;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/**
 * A file of the project, or a frame of one of its sprite sheets.
 *
 * @param path from the resource folder, with forward slashes
 * @param frame empty for a whole file
 */
public record AssetItem(Kind kind, String path, String frame) implements Serializable {
  /** What an asset is. */
  @SuppressWarnings("ImmutableEnumChecker") // An icon is a constant of an enum.
  public enum Kind {
    IMAGE("Images", MaterialDesignI.IMAGE_OUTLINE),
    FRAME("Atlas frames", MaterialDesignV.VIEW_GRID_OUTLINE),
    FONT("Fonts", MaterialDesignF.FORMAT_FONT),
    MAP("Maps", MaterialDesignM.MAP_OUTLINE),
    PARTICLES("Particles", MaterialDesignC.CREATION),
    ARMATURE("Armatures", MaterialDesignR.RUN),
    SCENE("Studio scenes", MaterialDesignF.FILE_TREE_OUTLINE),
    SHEET("Sprite sheets", MaterialDesignV.VIEW_GRID_OUTLINE),
    FOLDER("Folders", MaterialDesignF.FOLDER),
    OTHER("Other files", MaterialDesignF.FILE_OUTLINE);

    final String plural;
    final Ikon icon;

    Kind(String plural, Ikon icon) {
      this.plural = plural;
      this.icon = icon;
    }

    boolean makesNode() {
      return this != SHEET && this != FOLDER && this != OTHER;
    }
  }

  private static final float FONT_SIZE = 24;

  /** What a picture shows. A frame that names no sheet is sought in the scene's. */
  public static AssetItem of(Picture picture, Scene scene) {
    if (picture.frame().isEmpty()) {
      return new AssetItem(Kind.IMAGE, picture.image(), "");
    }
    String sheet =
        scene.get(Scene.ATLASES).stream()
            .filter(path -> picture.atlas().isEmpty() && holds(path, picture.frame(), scene))
            .findFirst()
            .orElse(picture.atlas());
    return new AssetItem(Kind.FRAME, sheet, picture.frame());
  }

  private static boolean holds(String sheet, String frame, Scene scene) {
    Atlas atlas = scene.assets().images().atlas(sheet, ProblemReporter.SILENT);
    return atlas != null && atlas.frames().containsKey(frame);
  }

  /** A file, as far as its name tells. A property list counts as particles. */
  public static AssetItem named(String path) {
    AssetItem file = new AssetItem(Kind.OTHER, path, "");
    if (file.endsIn(List.of(SceneFormat.EXPORT_JSON.suffix()))) {
      return new AssetItem(Kind.ARMATURE, path, "");
    }
    Kind kind =
        Map.of(
                Kind.IMAGE, Picture.IMAGE,
                Kind.FONT, Label.FONT,
                Kind.MAP, TileMap.FILE,
                Kind.PARTICLES, ParticleSystem.FILE,
                Kind.SCENE, ProjectNode.FILE)
            .entrySet()
            .stream()
            .filter(use -> file.endsIn(use.getValue().type().choices()))
            .map(Map.Entry::getKey)
            .findAny()
            .orElse(Kind.OTHER);
    return new AssetItem(kind, path, "");
  }

  boolean endsIn(List<String> suffixes) {
    return suffixes.stream().anyMatch(suffix -> lower(path).endsWith(lower(suffix)));
  }

  /** Whether it is a value for a file or frame property of this type. */
  public boolean suits(ValueType<?> type) {
    if (type.equals(Picture.TYPE)) {
      return kind == Kind.IMAGE || kind == Kind.FRAME;
    }
    if (type.kind() == ValueType.Kind.FRAME) {
      return kind == Kind.FRAME;
    }
    return type.choices().equals(ValueTypes.ATLAS.choices())
        ? kind == Kind.SHEET
        : kind != Kind.FRAME && kind != Kind.SHEET && endsIn(type.choices());
  }

  public String name() {
    return frame.isEmpty() ? path.substring(path.lastIndexOf('/') + 1) : frame;
  }

  /** The folder or sheet that it is in. */
  String place() {
    return frame.isEmpty() ? path.substring(0, path.lastIndexOf('/') + 1) : path;
  }

  /** The {@link #place} of what is in it, if it is a folder or a sheet. */
  Optional<String> inside() {
    return Optional.of(kind == Kind.FOLDER ? path + "/" : path)
        .filter(unused -> kind == Kind.FOLDER || kind == Kind.SHEET);
  }

  /** Whether the window has an editor for it. */
  public boolean isEditable() {
    return kind == Kind.PARTICLES || kind == Kind.SCENE;
  }

  /** Whether each word of {@code search} is in its path or frame, in any letter case. */
  boolean matches(String search) {
    String all = lower(path + " " + frame);
    return Arrays.stream(lower(search).split("\\s+", -1)).allMatch(all::contains);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  public Picture picture() {
    return kind == Kind.FRAME ? Picture.ofFrame(frame, path) : Picture.ofImage(path);
  }

  /** A node that shows it, of a type that {@code format} can hold. */
  Node toNode(SceneFormat format, Assets assets) {
    Node node =
        switch (kind) {
          case IMAGE, FRAME -> sprite();
          case FONT -> lettering(format);
          case MAP -> with(new TileMap(), TileMap.FILE, path);
          case PARTICLES ->
              with(
                  with(new ParticleSystem(), ParticleSystem.FILE, path),
                  ParticleSystem.PREWARM,
                  1f);
          case ARMATURE -> Armature.playing(path, assets);
          case SCENE -> with(new ProjectNode(), ProjectNode.FILE, path);
          case SHEET ->
              throw new RefusedEditException(
                  name() + " is a sprite sheet. Drag one of its frames from the Assets tab.");
          case FOLDER, OTHER ->
              throw new RefusedEditException(
                  name()
                      + " is no image, font, map, armature or particle file that Batchscope can read.");
        };
    return with(
        node, Node.NAME, name().replaceFirst(".*/", "").replaceFirst("(?<=.)\\.[^.]*$", ""));
  }

  private Node sprite() {
    Sprite sprite = new Sprite();
    picture().spread(sprite::set);
    return sprite;
  }

  private Node lettering(SceneFormat format) {
    boolean bitmap = endsIn(List.of(".fnt"));
    NodeType widget = bitmap ? TextBMFont.TYPE : Text.TYPE;
    Node node = with((format.isStudio() ? widget : Label.TYPE).create(), Label.FONT, path);
    // Many bitmap fonts hold digits only.
    node.set(Label.TEXT, bitmap ? "Text 123" : "Text");
    return bitmap ? node : with(node, Label.FONT_SIZE, FONT_SIZE);
  }

  private static <T> Node with(Node node, Property<T> property, T value) {
    node.set(property, value);
    return node;
  }
}
