package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.BlendFactor;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.MarkedSheet;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.SheetMemberReader;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.packing.KeepFile;
import batchscope.scenes.asset.packing.PackedSheet;
import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.node.ClippingNode;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.SpriteBatchNode;
import batchscope.scenes.node.armature.Armature;
import batchscope.scenes.node.widget.LoadingBar;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.code.CodeRisk;
import batchscope.scenes.optimize.proof.TestState;
import batchscope.scenes.optimize.rule.AnimatedChannels;
import batchscope.scenes.project.code.GameCode;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every texture that scenes name, shown or not, and whether it could be on a sheet. */
final class TextureInventory {
  /**
   * A loose image that a node shows.
   *
   * @param texture the key of the image's own texture
   * @param state the widget's property that holds it; null for a sprite's own and its key frames
   */
  record LooseUse(
      String document,
      Node node,
      AnimatedChannels tracks,
      String texture,
      Picture picture,
      @Nullable Property<Picture> state,
      boolean premultiplied) {}

  private final SheetRequest request;
  private final Assets assets;
  private final OtherUsers others;
  private final Map<String, PackableTexture> art = new LinkedHashMap<>();
  private final Map<String, String> blockers = new HashMap<>();
  private final Set<CodeRisk> risks = new LinkedHashSet<>();
  private final List<LooseUse> looseUses = new ArrayList<>();
  private final List<List<String>> shownInTurn = new ArrayList<>();
  private final List<MarkedSheet> sheets;

  TextureInventory(Map<String, Scene> documents, SheetRequest request) {
    this.request = request;
    assets = request.assets();
    others = new OtherUsers(documents.values(), request.listed(), assets);
    Set<MarkedSheet> known = new LinkedHashSet<>(MarkedSheet.topLevel(assets));
    known.addAll(others.markedSheets());
    sheets = List.copyOf(known);
    documents.forEach(
        (document, scene) -> {
          AnimatedChannels tracks = new AnimatedChannels(scene);
          scene.root().subtree().forEach(node -> new NodeArt(document, scene, node, tracks).add());
        });
  }

  List<LooseUse> looseUses() {
    return looseUses;
  }

  /** For each node with several pictures, the keys of their textures. */
  List<List<String>> shownInTurn() {
    return shownInTurn;
  }

  /** Why textures cannot be packed, by their key. */
  Map<String, String> blockers() {
    Map<String, String> all = new HashMap<>(blockers);
    art.forEach(
        (key, texture) -> {
          if (texture.isUnreadable()) {
            all.put(key, PackingBlockers.UNREADABLE);
          }
        });
    return all;
  }

  Set<CodeRisk> risks() {
    return risks;
  }

  /**
   * The art of a texture, if that may move. For a loose image that a sheet lists, it is the sheet.
   */
  @Nullable PackableTexture artOf(String texture) {
    return blockers.containsKey(texture) ? null : art.get(texture);
  }

  /** Takes down what one node uses. */
  private final class NodeArt {
    private final String document;
    private final Scene scene;
    private final Node node;
    private final AnimatedChannels tracks;
    private final List<String> shown = new ArrayList<>();

    NodeArt(String document, Scene scene, Node node, AnimatedChannels tracks) {
      this.document = document;
      this.scene = scene;
      this.node = node;
      this.tracks = tracks;
    }

    void add() {
      TestState.picturesOf(node).forEach(state -> addPicture(node.stored(state), state, false));
      boolean isPlainSprite =
          node instanceof Sprite
              && node.isDefault(Sprite.ALPHA_IMAGE)
              && !SpriteBatchNode.holds(node);
      if (isPlainSprite) {
        addPicture(Picture.storedIn(node), null, false);
        tracks
            .values(node, Channel.PICTURE)
            .distinct()
            .forEach(keyed -> addPicture(keyed, null, true));
      } else if (!node.stored(Label.CHAR_MAP).isEmpty()) {
        block(
            assets.images().image(node.stored(Label.CHAR_MAP), ProblemReporter.SILENT).texture(),
            PackingBlockers.CHAR_MAP);
      } else if (node.table().has(Picture.IMAGE) && !Picture.storedIn(node).isEmpty()) {
        block(
            scene.frames().region(Picture.storedIn(node), ProblemReporter.SILENT).texture(),
            PackingBlockers.takenWholeBy(node.source().label()));
      }
      if (SheetList.kindOf(node.stored(Label.FONT)) == AssetKind.FONT) {
        addFont(node.stored(Label.FONT));
      }
      if (node instanceof Armature armature) {
        armature
            .skinTextures()
            .forEach(
                texture -> block(texture, "belongs to an armature, which loads its own sheets"));
      }
      if (shown.size() > 1) {
        shownInTurn.add(shown);
      }
    }

    private void addPicture(Picture picture, @Nullable Property<Picture> state, boolean keyed) {
      // An image that its sheet does not list joins it only as it is first asked for.
      scene.frames().region(picture, ProblemReporter.SILENT);
      Faults faults = new Faults();
      TextureRegion region = scene.frames().region(picture, faults);
      boolean isFrame = !picture.frame().isEmpty();
      AssetFile file =
          isFrame
              ? scene.frames().sheetOf(picture.frame()).orElse(null)
              : assets.find(picture.image(), ProblemReporter.SILENT);
      if (picture.isEmpty() || region.missing() || file == null) {
        return;
      }
      boolean isLoose = !isFrame && picture.sheet().isEmpty();
      Optional<MarkedSheet> sheet =
          isLoose
              ? sheets.stream().filter(known -> known.lists(file)).findFirst()
              : isFrame
                  ? MarkedSheet.holding(file, assets)
                  : Optional.of(MarkedSheet.named(picture.sheet(), assets));
      Texture texture = region.texture();
      shown.add(texture.key());
      Optional.ofNullable(faults.blocker).ifPresent(reason -> block(texture, reason));
      if (isLoose || sheet.isEmpty()) {
        examine(
            file,
            isFrame ? region : node.stored(Sprite.RECT).map(region::showing).orElse(region),
            picture,
            keyed);
      }
      // A timeline finds a frame by its name, and loads the file of that name once the frame is
      // freed.
      KeepFile looseFile = keyed || request.keepsEveryFile() ? KeepFile.ALWAYS : KeepFile.IF_NEEDED;

      PackableTexture found = artFor(texture, sheet);
      if (isLoose || sheet.isEmpty()) {
        found.use(
            file,
            new SheetList.Entry(
                file.key(),
                !isFrame && allowsTrimming(),
                !isFrame && allowsTurning(),
                isLoose ? looseFile : KeepFile.NEVER));
      }
      if (isLoose) {
        looseUses.add(
            new LooseUse(
                document, node, tracks, texture.key(), picture, state, texture.premultiplied()));
        request.code().naming(file.key()).ifPresent(line -> found.keepLoaded());
      }
    }

    /** Blocks a loose image or an atlas if anything speaks against moving it. */
    private void examine(AssetFile file, TextureRegion region, Picture picture, boolean keyed) {
      Texture texture = region.texture();
      boolean isFrame = !picture.frame().isEmpty();
      PackingBlockers.of(region, assets)
          .or(
              () ->
                  isFrame
                      ? PackingBlockers.ofAtlas(file, texture, assets)
                      : PackingBlockers.ofImage(file))
          .or(() -> others.reasonToStay(file, picture))
          .or(
              () ->
                  Optional.of(PackingBlockers.SHADER)
                      .filter(reason -> !PackingBlockers.survivesPacking(programOf(node), texture)))
          .or(
              () ->
                  Optional.of(PackingBlockers.FADES)
                      .filter(reason -> !texture.premultiplied() && (keyed || !fadesAlike())))
          .ifPresent(reason -> block(texture, reason));
      GameCode code = request.code();
      CodeRisk.lineAgainst(ChangeKind.ATLAS, node, code)
          .or(() -> code.usingTexture(texture.key()))
          .or(() -> isFrame ? code.usingAtlasImage(texture.key()) : Optional.empty())
          .ifPresent(
              line -> {
                risks.add(new CodeRisk(ChangeKind.ATLAS, texture.key(), line));
                blockers.put(texture.key(), PackingBlockers.neededBy(line));
              });
    }

    /**
     * Whether a blend on a premultiplied sheet gives at every opacity what this node's gives now.
     */
    private boolean fadesAlike() {
      return !(node instanceof Sprite)
          || (!(node.parent() instanceof MaterialProperties.Overriding)
              && tracks.values(node, Channel.PICTURE).findAny().isEmpty()
              && (request.unifiesBlends()
                  || blends().allMatch(blend -> blend.source() == BlendFactor.SRC_ALPHA)));
    }

    private Stream<BlendFunc> blends() {
      return Stream.concat(
          node.stored(MaterialProperties.BLEND).stream(), tracks.values(node, Channel.BLEND));
    }

    /**
     * Widgets and slices count from a picture's edges, and some blends and stencils show clear
     * texels.
     */
    private boolean allowsTrimming() {
      return allowsTurning()
          && node instanceof Sprite
          && node.isDefault(Sprite.CAP_INSETS)
          && node.stored(MaterialProperties.PROGRAM).isEmpty()
          && blends()
              .allMatch(
                  blend ->
                      List.of(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_ALPHA)
                          .contains(blend.destination()))
          && Stream.iterate(node, Objects::nonNull, Node::parent)
              .noneMatch(ClippingNode.class::isInstance)
          && !(node.parent() instanceof MaterialProperties.Overriding);
    }

    /** A bar and a rect are cut from the picture as it lies. */
    private boolean allowsTurning() {
      return node.stored(Sprite.RECT).isEmpty() && !node.table().has(LoadingBar.PERCENT);
    }

    private void addFont(String reference) {
      AssetFile file = assets.find(reference, ProblemReporter.SILENT);
      AssetFile page = file == null ? null : SheetMemberReader.imageOf(file, assets).orElse(null);
      if (file == null || page == null) {
        texturesOf(node).forEach(texture -> block(texture, PackingBlockers.UNSUITED_FONT));
        return;
      }
      Optional<MarkedSheet> sheet = MarkedSheet.holding(file, assets);
      Faults faults = new Faults();
      TextureRegion region = assets.images().image(page.key(), faults);
      PackableTexture found = artFor(region.texture(), sheet);
      if (sheet.isEmpty()) {
        found.use(file, SheetList.Entry.plain(file.key()));
        request.code().naming(file.key()).ifPresent(line -> found.keepLoaded());
        Optional.ofNullable(faults.blocker)
            .or(() -> PackingBlockers.of(region, assets))
            .or(() -> PackingBlockers.ofImage(page))
            .or(
                () ->
                    Optional.of(PackingBlockers.OUTSIDE)
                        .filter(reason -> !new AssetPath(file.key()).isInside()))
            .ifPresent(reason -> block(region.texture(), reason));
      }
    }
  }

  private static Stream<Texture> texturesOf(Node node) {
    return Stream.concat(
        node.content().commands().stream()
            .flatMap(command -> Stream.ofNullable(command.material()))
            .flatMap(material -> Stream.ofNullable(material.texture())),
        node.content().parts().stream().flatMap(TextureInventory::texturesOf));
  }

  private PackableTexture artFor(Texture texture, Optional<MarkedSheet> sheet) {
    Texture packed =
        sheet
            .flatMap(marked -> marked.packed(ProblemReporter.SILENT))
            .map(PackedSheet::texture)
            .orElse(texture);
    PackableTexture found =
        art.computeIfAbsent(
            packed.key(), first -> new PackableTexture(packed, sheet.orElse(null), assets));
    art.put(texture.key(), found);
    return found;
  }

  private void block(Texture texture, String reason) {
    blockers.putIfAbsent(texture.key(), reason);
  }

  private static Program programOf(Node node) {
    if (node.stored(MaterialProperties.PROGRAM).isEmpty()) {
      return Programs.SPRITE;
    }
    Material material = node.content().commands().get(0).material();
    return material == null ? Programs.SPRITE : material.program();
  }

  /** Notes why what was loaded may not be what the game will show. */
  private static final class Faults implements ProblemReporter {
    private @Nullable String blocker;

    @Override
    public void report(Severity severity, String code, String message) {
      if (code.equals(Problem.MISSING_FILE) && severity == Severity.WARNING) {
        blocker = PackingBlockers.UNLISTED;
      } else if (severity == Severity.ERROR || code.equals("unsupported-image")) {
        blocker = PackingBlockers.UNREADABLE;
      }
    }
  }
}
