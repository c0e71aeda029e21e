package batchscope.scenes.node;

import batchscope.renderer.command.BatchCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Uniform;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.asset.map.LayerPlan;
import batchscope.scenes.asset.map.MapClass;
import batchscope.scenes.asset.map.TileRun;
import batchscope.scenes.tree.BuildContext;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.tree.Visitor;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One tile layer of a {@link TileMap}. An experimental one draws only the tiles in view. */
final class MapLayer extends Node {
  private record AlphaTest(float threshold) {}

  private final LayerPlan plan;
  private final MapClass mapClass;
  private final Map<String, TextureRegion> images = new HashMap<>();
  private ProgramState state = Programs.TEXTURE_COLOR.sharedState();

  private List<RenderCommand> inView = List.of();
  private final Matrix4x3f culledWith = new Matrix4x3f();
  private @Nullable View culledFor;

  MapLayer(LayerPlan plan, MapClass mapClass) {
    this.plan = plan;
    this.mapClass = mapClass;
    set(POSITION, plan.position());
    set(LOCAL_Z, plan.index());
  }

  @Override
  protected void build(BuildContext out) {
    plan.images().forEach(image -> images.put(image, out.images().nearestImage(image, out)));
    Float threshold = plan.alphaThreshold();
    if (threshold != null) {
      state = out.assets().shared(new AlphaTest(threshold), out, notes -> alphaTest(threshold));
    }
    culledFor = null;
    if (mapClass == MapClass.CLASSIC) {
      commands(LayerPlan.EVERYWHERE).forEach(out::issue);
    }
  }

  private static ProgramState alphaTest(float threshold) {
    ProgramState state = Programs.ALPHA_TEST.newState("above " + threshold);
    state.set("CC_alpha_value", Uniform.of(threshold));
    return state;
  }

  @Override
  protected void draw(Visitor visitor) {
    if (mapClass == MapClass.CLASSIC) {
      super.draw(visitor);
      return;
    }
    View view = visitor.view();
    if (!view.equals(culledFor) || !culledWith.equals(visitor.mv(), 0)) {
      culledFor = view;
      culledWith.set(visitor.mv());
      inView = commands(view.culls() ? window(view, culledWith, 0) : LayerPlan.EVERYWHERE);
    }
    for (int i = 0; i < inView.size(); i++) {
      visitor.add(inView.get(i));
    }
  }

  /** The box, in the layer's space, around the window moved by {@code shift} times its own size. */
  private static Rect window(View view, Matrix4x3fc mv, float shift) {
    Vector3f least = new Vector3f(view.width(), view.height(), 0).mul(shift);
    Vector3f most = new Vector3f(view.width(), view.height(), 0).add(least);
    mv.invert(new Matrix4x3f()).transformAab(least, most, least, most);
    return new Rect(least.x, least.y, most.x - least.x, most.y - least.y);
  }

  private List<RenderCommand> commands(Rect view) {
    return plan.runs(view).stream().map(this::command).toList();
  }

  private RenderCommand command(TileRun run) {
    TextureRegion image = Objects.requireNonNull(images.get(run.image()));
    Material material = new Material(state, image.texture(), image.defaultBlend());
    int color = image.vertexColor(Color.WHITE.withAlpha(plan.opacity()));
    List<Vertex> corners = run.vertices(color);
    Primitive tiles =
        Triangles.quads(mapClass == MapClass.CLASSIC ? corners : lowerFirst(corners)).toPrimitive();
    return mapClass == MapClass.CLASSIC
        ? new BatchCommand(source(), Order.of(0), material, tiles)
        : new PrimitiveCommand(source(), Order.of(run.globalZ()), material, tiles);
  }

  /**
   * The experimental class cuts each tile along its other diagonal, which decides the texels of a
   * map that is scaled down.
   */
  private static List<Vertex> lowerFirst(List<Vertex> corners) {
    return new AbstractList<>() {
      @Override
      public int size() {
        return corners.size();
      }

      @Override
      public Vertex get(int index) {
        return corners.get(index ^ 1);
      }
    };
  }

  @Override
  protected void diagnose(ProblemReporter reporter) {
    Scene scene = Objects.requireNonNull(scene());
    if (scene.get(Scene.PROJECTION) == Camera.Projection.PERSPECTIVE) {
      return;
    }
    View view = scene.currentView();
    Matrix4x3f mv = worldMatrix().translateLocal(view.origin().x(), view.origin().y(), 0);
    int lost = plan.tilesLost(window(view, mv, 0), window(view, mv, -0.5f));
    if (lost > 0) {
      reporter.report(
          Severity.ERROR,
          Problem.ENGINE_DIFFERS,
          "Under the 2D projection the engine culls this layer around the window's bottom-left corner, and loses "
              + lost
              + " of the tiles drawn here. Use the 3D projection, or the classic TMXTiledMap.");
    }
  }
}
