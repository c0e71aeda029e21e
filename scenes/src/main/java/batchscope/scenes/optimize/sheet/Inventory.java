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
import batchscope.scenes.asset.Region;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.atlas.AtlasFrame;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.font.BitmapFont;
import batchscope.scenes.font.BitmapFontReader;
import batchscope.scenes.node.Label;
import batchscope.scenes.node.Shading;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.node.SpriteBatch;
import batchscope.scenes.optimize.proof.Pose;
import batchscope.scenes.optimize.rule.Tracks;
import batchscope.scenes.property.Property;
import batchscope.scenes.timeline.Channel;
import batchscope.scenes.timeline.Track;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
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
final class Inventory {
  /** A frame or a font of some art, by its name there. */
  record Item(Art art, String name) {}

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
    List<Art> pictures() {
      List<Item> items = new ArrayList<>(own == null ? List.of() : List.of(own));
      items.addAll(states.values());
      items.addAll(keyed.values());
      return items.stream().map(Item::art).distinct().toList();
    }
  }

  private record Shaded(Program program, Texture texture) {}

  private static final Assets.Loader<BitmapFont> FONT =
      (file, assets, reporter) -> BitmapFontReader.read(file.path());

  private final Map<String, Art> art = new LinkedHashMap<>();
  private final Map<String, String> obstacles = new HashMap<>();
  private final Map<Shaded, Boolean> surviving = new HashMap<>();
  private final Map<String, List<Object>> named = new HashMap<>();
  private final List<Uses> uses = new ArrayList<>();

  Inventory(Map<String, Scene> documents) {
    documents.forEach(
        (document, scene) -> {
          Tracks tracks = new Tracks(scene);
          scene.root().subtree().forEach(node -> add(document, scene, node, tracks.of(node)));
        });
  }

  List<Uses> uses() {
    return uses;
  }

  /** Why textures cannot be packed, by their key. */
  Map<String, String> obstacles() {
    return obstacles;
  }

  /** The art that a command of this material shows, if it would move. */
  @Nullable Art artOf(Material material) {
    Texture texture = material.texture();
    return texture != null && survives(material.program(), texture) ? art.get(texture.key()) : null;
  }

  private boolean survives(Program program, Texture texture) {
    return surviving.computeIfAbsent(
        new Shaded(program, texture), pair -> Obstacles.survivesPacking(program, texture));
  }

  private void add(String document, Scene scene, Node node, List<Track<?>> tracks) {
    Map<Property<Picture>, Item> states = new LinkedHashMap<>();
    for (Property<Picture> state : Pose.picturesOf(node)) {
      picture(node.stored(state), Optional.empty(), node, scene)
          .ifPresent(item -> states.put(state, item));
    }
    Item own = null;
    Map<Picture, Item> keyed = new LinkedHashMap<>();
    if (node.table().has(Picture.FRAME)
        && node.isDefault(Sprite.ALPHA_IMAGE)
        && !SpriteBatch.holds(node)) {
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
    Region whole = scene.assets().images().region(shown, scene.get(Scene.ATLASES), faults);
    Region region = cropped ? whole.showing(rect.get()) : whole;
    if (!survives(programOf(node), region.texture())) {
      obstacles.put(region.texture().key(), Obstacles.SHADER);
      return Optional.empty();
    }
    String wanted =
        picture.frame().isEmpty() ? new AssetPath(picture.image()).portable() : picture.frame();
    return artOf(region, faults).map(found -> frame(found, wanted, region.frame()));
  }

  private static Program programOf(Node node) {
    if (node.stored(Shading.PROGRAM).isEmpty()) {
      return Programs.SPRITE;
    }
    Material material = node.content().commands().get(0).material();
    return material == null ? Programs.SPRITE : material.program();
  }

  /** Under the name that it had, with a number if other frames have that too. */
  private Item frame(Art of, String wanted, AtlasFrame frame) {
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
      Region cells = assets.images().image(node.stored(Label.CHAR_MAP), Reporter.SILENT);
      obstacles.put(cells.texture().key(), Obstacles.CHAR_MAP);
      return null;
    }
    String reference = node.stored(Label.FONT);
    if (!reference.toLowerCase(Locale.ROOT).endsWith(".fnt")) {
      return null;
    }
    AssetFile file = assets.find(reference, Reporter.SILENT);
    BitmapFont font = assets.load(FONT, reference, Reporter.SILENT);
    if (file == null || font == null) {
      return null;
    }
    Faults faults = new Faults();
    List<Region> pages =
        font.pages().stream()
            .map(page -> assets.images().image(file.sibling(page), faults))
            .toList();
    if (pages.size() != 1 || font.format() == BitmapFont.Format.XML) {
      pages.forEach(page -> obstacles.put(page.texture().key(), Obstacles.UNSUITED_FONT));
      return null;
    }
    Optional<Art> page = artOf(pages.get(0), faults);
    page.ifPresent(found -> found.fonts().put(file.key(), font));
    return page.map(found -> new Item(found, file.key())).orElse(null);
  }

  private Optional<Art> artOf(Region region, Faults faults) {
    String key = region.texture().key();
    Optional<String> obstacle = Optional.ofNullable(faults.obstacle).or(() -> Obstacles.of(region));
    if (obstacle.isPresent()) {
      obstacles.put(key, obstacle.get());
      return Optional.empty();
    }
    return Optional.of(art.computeIfAbsent(key, first -> new Art(region.texture())));
  }

  /** Notes why what was loaded may not be what the game will show. */
  private static final class Faults implements Reporter {
    private @Nullable String obstacle;

    @Override
    public void report(Severity severity, String code, String message) {
      if (code.equals(Problem.MISSING_FILE) && severity == Severity.WARNING) {
        obstacle = Obstacles.UNLISTED;
      } else if (!code.equals(Problem.LETTER_CASE)) {
        obstacle = Obstacles.UNREADABLE;
      }
    }
  }
}
