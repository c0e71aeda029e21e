package batchscope.renderer.frame;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Vertex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** States a {@link FrameRevision} as the draw calls that the engine would make of it. */
final class RevisedFrameBuilder {
  private final FrameRevision revision;
  private final Frame original;
  private final GameFrameBuilder statement;

  /** The new position of each GroupCommand, by its original one. */
  private final Map<Integer, Integer> groups = new HashMap<>(Map.of(-1, -1));

  RevisedFrameBuilder(FrameRevision revision) {
    this.revision = revision;
    original = revision.original();
    statement = new GameFrameBuilder(original.engine());
  }

  Frame build() {
    Map<Integer, List<RevisedCommand>> batches = new HashMap<>();
    revision.batches().forEach(batch -> batches.put(batch.get(0).original(), batch));
    Pass pass = null;
    for (RevisedCommand revised : revision.executed()) {
      int index = revised.original();
      if (!original.passOf(index).equals(pass)) {
        pass = original.passOf(index);
        statement.beginPass(pass.name());
      }
      GameFrameBuilder.Placement place =
          new GameFrameBuilder.Placement(
              original.mv(index, new Matrix4x3f()),
              requireNonNull(groups.get(original.enclosingGroup(index))),
              revised.submitted());
      List<RevisedCommand> batch = batches.get(index);
      if (batch == null && revised.command() instanceof TrianglesCommand joining) {
        statement.join(joining, place);
      } else {
        GameDrawCall call = batch == null ? null : callOf(batch);
        groups.put(index, statement.add(revised.command(), place, original.state(index), call));
      }
    }
    return statement.end(original.setup(), original.game().orElse(null));
  }

  /** As in the engine, the last command's material draws the whole batch. */
  private GameDrawCall callOf(List<RevisedCommand> batch) {
    RevisedCommand last = batch.get(batch.size() - 1);
    int draw = original.drawOf(last.original());
    GameDrawCall made = original.call(draw);
    if (made != null && isAsItWas(batch, original.draw(draw))) {
      return new GameDrawCall(made.material(), last.uniforms(), made.primitive(), made.toClip());
    }
    Matrix4f toClip = original.toClip(last.original(), new Matrix4f());
    if (last.command().geometry() instanceof Primitive own) {
      return new GameDrawCall(last.material(), last.uniforms(), own, toClip);
    }
    List<Vertex> vertices = new ArrayList<>();
    batch.forEach(member -> addInWorldSpace(member, vertices));
    return new GameDrawCall(
        last.material(),
        last.uniforms(),
        Primitive.of(DrawMode.TRIANGLES, vertices),
        original.worldToClip(last.original(), toClip));
  }

  private boolean isAsItWas(List<RevisedCommand> batch, Draw draw) {
    return batch.stream()
        .map(RevisedCommand::command)
        .toList()
        .equals(draw.commands().mapToObj(original::command).toList());
  }

  /** A game's own positions are kept, since a rounding of ours could move an edge by a pixel. */
  private void addInWorldSpace(RevisedCommand member, List<Vertex> vertices) {
    int index = member.original();
    Geometry geometry = requireNonNull(member.command().geometry());
    Primitive drawn = original.isBatched(index) ? original.primitive(index, index + 1) : null;
    Matrix4x3f mv = original.mv(index, new Matrix4x3f());
    Vector3f at = new Vector3f();
    for (int element = 0; element < geometry.count(); element++) {
      Vertex own = geometry.vertex(geometry.index(element));
      if (drawn != null && element < drawn.count()) {
        Vertex placed = drawn.vertex(drawn.index(element));
        at.set(placed.x(), placed.y(), placed.z());
      } else {
        mv.transformPosition(at.set(own.x(), own.y(), own.z()));
      }
      vertices.add(new Vertex(at.x, at.y, at.z, own.color(), own.u(), own.v()));
    }
  }
}
