package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.Material;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.BitmapFontReader;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.SpriteBatchNode;
import batchscope.scenes.optimize.proof.TestState;
import batchscope.scenes.optimize.rule.AnimatedChannels;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Track;
import batchscope.scenes.value.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every picture and bitmap font that scenes name and that could be on a sheet, shown or not. */
final class TextureInventory {
  /** A frame or a font of some art, by its name there. */
  record Item(PackableTexture art, String name) {}

  /**
   * What one node names.
   *
   * @param own a sprite's picture
   * @param states a widget's pictures
   * @param keyed the pictures that the timeline gives a sprite
   */
  record Uses(
      String document,
      Node node,
      @Nullable Item own,
      Map<Property<Picture>, Item> states,
      Map<Picture, Item> keyed,
      @Nullable Item font) {
    List<PackableTexture> pictures() {
      List<Item> items = new ArrayList<>(own == null ? List.of() : List.of(own));
      items.addAll(states.values());
      items.addAll(keyed.values());
      return items.stream().map(Item::art).distinct().toList();
    }
  }

  private record Shaded(Program program, Texture texture) {}

  private static final Assets.Loader<BitmapFont> FONT =
      (file, assets, reporter) -> BitmapFontReader.read(file.path());

  private final Map<String, PackableTexture> art = new LinkedHashMap<>();
  private final Map<String, String> blockers = new HashMap<>();
  private final Map<Shaded, Boolean> surviving = new HashMap<>();
  private final Map<String, List<Object>> named = new HashMap<>();
  private final List<Uses> uses = new ArrayList<>();

  TextureInventory(Map<String, Scene> documents) {
    documents.forEach(
        (document, scene) -> {
          AnimatedChannels tracks = new AnimatedChannels(scene);
          scene.root().subtree().forEach(node -> add(document, scene, node, tracks.of(node)));
        });
  }

  List<Uses> uses() {
    return uses;
  }

  /** Why textures cannot be packed, by their key. */
  Map<String, String> blockers() {
    return blockers;
  }

  /** The art that a command of this material shows, if it would move. */
  @Nullable PackableTexture artOf(Material material) {
    Texture texture = material.texture();
    return texture != null && survives(material.program(), texture) ? art.get(texture.key()) : null;
  }

  private boolean survives(Program program, Texture texture) {
    return surviving.computeIfAbsent(
        new Shaded(program, texture), pair -> PackingBlockers.survivesPacking(program, texture));
  }

  private void add(String document, Scene scene, Node node, List<Track<?>> tracks) {
    Map<Property<Picture>, Item> states = new LinkedHashMap<>();
    for (Property<Picture> state : TestState.picturesOf(node)) {
      picture(node.stored(state), Optional.empty(), node, scene)
          .ifPresent(item -> states.put(state, item));
    }
    Item own = null;
    Map<Picture, Item> keyed = new LinkedHashMap<>();
    if (node.table().has(Picture.FRAME)
        && node.isDefault(Sprite.ALPHA_IMAGE)
        && !SpriteBatchNode.holds(node)) {
      own = picture(Picture.storedIn(node), node.stored(Sprite.RECT), node, scene).orElse(null);
      tracks.stream()
          .flatMap(track -> track.of(Channel.PICTURE).stream())
          .flatMap(track -> track.keys().stream())
          .forEach(
              key ->
                  picture(key.value(), Optional.empty(), node, scene)
                      .ifPresent(item -> keyed.put(key.value(), item)));
    }
    uses.add(new Uses(document, node, own, states, keyed, font(node, scene.assets())));
  }

  private Optional<Item> picture(Picture picture, Optional<Rect> rect, Node node, Scene scene) {
    if (picture.isEmpty()) {
      return Optional.empty();
    }
    // A sprite with a rect shows the loose image even if that is marked for a sheet.
    boolean cropped = rect.isPresent() && picture.frame().isEmpty();
    Faults faults = new Faults();
    Picture shown = cropped ? Picture.ofImage(picture.image()) : picture;
    TextureRegion whole = scene.frames().region(shown, faults);
    TextureRegion region = cropped ? whole.showing(rect.get()) : whole;
    if (!survives(programOf(node), region.texture())) {
      blockers.put(region.texture().key(), PackingBlockers.SHADER);
      return Optional.empty();
    }
    String wanted =
        picture.frame().isEmpty() ? new AssetPath(picture.image()).portable() : picture.frame();
    return artOf(region, faults).map(found -> frame(found, wanted, region.frame()));
  }

  private static Program programOf(Node node) {
    if (node.stored(MaterialProperties.PROGRAM).isEmpty()) {
      return Programs.SPRITE;
    }
    Material material = node.content().commands().get(0).material();
    return material == null ? Programs.SPRITE : material.program();
  }

  /** Under the name that it had, with a number if other frames have that too. */
  private Item frame(PackableTexture of, String wanted, AtlasFrame frame) {
    String plain = AssetPath.slashed(wanted);
    List<Object> namesakes = named.computeIfAbsent(plain, first -> new ArrayList<>());
    Object identity = List.of(of, frame);
    if (!namesakes.contains(identity)) {
      namesakes.add(identity);
    }
    int number = namesakes.indexOf(identity) + 1;
    String name = number == 1 ? plain : plain + "#" + number;
    of.frames().put(name, frame);
    return new Item(of, name);
  }

  private @Nullable Item font(Node node, Assets assets) {
    if (!node.stored(Label.CHAR_MAP).isEmpty()) {
      TextureRegion cells =
          assets.images().image(node.stored(Label.CHAR_MAP), ProblemReporter.SILENT);
      blockers.put(cells.texture().key(), PackingBlockers.CHAR_MAP);
      return null;
    }
    String reference = node.stored(Label.FONT);
    if (!reference.toLowerCase(Locale.ROOT).endsWith(".fnt")) {
      return null;
    }
    AssetFile file = assets.find(reference, ProblemReporter.SILENT);
    BitmapFont font = assets.load(FONT, reference, ProblemReporter.SILENT);
    if (file == null || font == null) {
      return null;
    }
    Faults faults = new Faults();
    List<TextureRegion> pages =
        font.pages().stream()
            .map(page -> assets.images().image(file.sibling(page), faults))
            .toList();
    if (pages.size() != 1 || font.format() == BitmapFont.Format.XML) {
      pages.forEach(page -> blockers.put(page.texture().key(), PackingBlockers.UNSUITED_FONT));
      return null;
    }
    Optional<PackableTexture> page = artOf(pages.get(0), faults);
    page.ifPresent(found -> found.fonts().put(file.key(), font));
    return page.map(found -> new Item(found, file.key())).orElse(null);
  }

  private Optional<PackableTexture> artOf(TextureRegion region, Faults faults) {
    String key = region.texture().key();
    Optional<String> blocker =
        Optional.ofNullable(faults.blocker).or(() -> PackingBlockers.of(region));
    if (blocker.isPresent()) {
      blockers.put(key, blocker.get());
      return Optional.empty();
    }
    return Optional.of(art.computeIfAbsent(key, first -> new PackableTexture(region.texture())));
  }

  /** Notes why what was loaded may not be what the game will show. */
  private static final class Faults implements ProblemReporter {
    private @Nullable String blocker;

    @Override
    public void report(Severity severity, String code, String message) {
      if (code.equals(Problem.MISSING_FILE) && severity == Severity.WARNING) {
        blocker = PackingBlockers.UNLISTED;
      } else if (!code.equals(Problem.LETTER_CASE)) {
        blocker = PackingBlockers.UNREADABLE;
      }
    }
  }
}
