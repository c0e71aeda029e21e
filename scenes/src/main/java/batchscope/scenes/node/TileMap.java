package batchscope.scenes.node;

import batchscope.renderer.material.Texture;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.map.LayerPlan;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.asset.map.MapPlan;
import batchscope.scenes.asset.map.MapProblem;
import batchscope.scenes.asset.map.MapReader;
import batchscope.scenes.asset.map.TiledMap;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.value.Vec2;
import org.jspecify.annotations.Nullable;

/** A Tiled map. Each tile layer is an inner part, named {@code NAME/LAYER}. */
public class TileMap extends Node {
  public static final Property<String> FILE =
      Property.of("file", ValueTypes.file(AssetKind.MAP), "", "A Tiled map.");
  public static final Property<MapClass> MAP_CLASS =
      Property.of(
          "mapClass",
          ValueTypes.choice(MapClass.class),
          MapClass.EXPERIMENTAL,
          "Whether the game loads it as experimental::TMXTiledMap or as the classic TMXTiledMap.");

  public static final NodeType TYPE =
      new NodeType("TileMap", TileMap::new, Node.TYPE.table().with(FILE, MAP_CLASS));

  private static final Assets.Loader<TiledMap> MAP =
      (file, assets, reporter) -> {
        TiledMap map = MapReader.read(file, name -> findTileset(name, assets, reporter));
        reporter.reportMisreadings(file, map.misreadings());
        return map;
      };

  private record PlanKey(String file, MapClass mapClass) {}

  private boolean inStudioScene;

  /** Says that the game loads it through the Cocos Studio reader, which refuses some maps. */
  public void markAsInStudioScene() {
    inStudioScene = true;
  }

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(BuildContext out) {
    TiledMap map = get(FILE).isEmpty() ? null : out.assets().load(MAP, get(FILE), out);
    if (map == null) {
      return;
    }
    Assets assets = out.assets();
    MapClass mapClass = get(MAP_CLASS);
    MapPlan plan =
        assets.shared(
            new PlanKey(get(FILE), mapClass),
            out,
            notes -> MapPlan.of(map, mapClass, image -> sizeOf(image, assets)));
    out.naturalSize(plan.size());
    plan.findings().forEach(finding -> report(finding, out));
    if (inStudioScene) {
      reportEmptyLayer(map, out);
    }
    for (LayerPlan layer : plan.layers()) {
      MapLayer part = new MapLayer(layer, mapClass);
      part.set(NAME, name().isEmpty() ? layer.name() : name() + "/" + layer.name());
      out.part(part);
    }
  }

  private static void reportEmptyLayer(TiledMap map, ProblemReporter reporter) {
    String message =
        "The layer \"%s\" has no tiles, so the engine's Cocos Studio reader shows an error message"
            + " in place of the whole map. Hide or remove the layer.";
    map.layers().stream()
        .filter(layer -> layer.own().visible() && layer.cells().count() == 0)
        .forEach(
            layer ->
                reporter.report(
                    Severity.ERROR, Problem.ENGINE_DIFFERS, message.formatted(layer.name())));
  }

  /** A missing one is left to be reported by the layers that use it. */
  private static @Nullable AssetFile findTileset(
      String name, Assets assets, ProblemReporter reporter) {
    return assets.find(name, ProblemReporter.SILENT) == null ? null : assets.find(name, reporter);
  }

  private static Vec2 sizeOf(String image, Assets assets) {
    Texture texture = assets.images().image(image, ProblemReporter.SILENT).texture();
    return new Vec2(texture.width(), texture.height());
  }

  private static void report(MapProblem finding, ProblemReporter reporter) {
    if (finding.misdrawn()) {
      String message =
          finding.cause() + " The map is drawn here as Tiled draws it. " + finding.remedy();
      reporter.report(Severity.ERROR, Problem.ENGINE_DIFFERS, message);
    } else {
      reporter.report(
          Severity.WARNING, "ignored-map-setting", finding.cause() + " " + finding.remedy());
    }
  }

  @Override
  protected boolean usesGlobalZ() {
    return false;
  }

  /** A game puts a sprite between two layers by giving it the lower one's local Z. */
  @Override
  protected boolean sortsPartsAmongChildren() {
    return true;
  }
}
