package batchscope.scenes.tree;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.PlanarMatrix;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** One pass over the tree: it keeps the MV of the node being visited, and takes its commands. */
public final class Visitor {
  private final FrameRecorder recorder = new FrameRecorder();
  private final Matrix4x3f matrix = new Matrix4x3f();
  private float[][] stack = {new float[PlanarMatrix.FLOATS]};
  private int depth;
  private Camera camera = new Camera(1, 1);
  private View view = View.DEFAULT;

  private final LeafPlacer leaves = new LeafPlacer(recorder);

  // Room to work in, for placing one node.
  private final float[] cosine = new float[1];
  private final float[] sine = new float[1];

  Visitor() {}

  void record(Node root, View newView, FrameSetup setup, Frame frame) {
    view = newView;
    camera = setup.camera();
    depth = 0;
    PlanarMatrix.set(stack[0], 0, matrix.translation(view.origin().x(), view.origin().y(), 0));
    recorder.begin(frame, setup);
    root.visitTree(this);
    recorder.end();
  }

  public Camera camera() {
    return camera;
  }

  public View view() {
    return view;
  }

  /** The node-to-world matrix. It changes as the visit goes on, so copy it to keep it. */
  public Matrix4x3fc mv() {
    return PlanarMatrix.get(stack[depth], 0, matrix);
  }

  /** Whether the current node's content box survives culling. */
  public boolean sees(float width, float height) {
    return !view.culls() || camera.sees(stack[depth], 0, width, height);
  }

  public void add(RenderCommand command) {
    recorder.add(command, mv());
  }

  public void add(RenderCommand command, Matrix4x3fc mv) {
    recorder.add(command, mv);
  }

  public void pushGroup(GroupCommand group) {
    recorder.pushGroup(group);
  }

  public void popGroup() {
    recorder.popGroup();
  }

  /** Visits a child that the current node does not visit by itself, such as its stencil. */
  public void visit(Node child) {
    child.visitTree(this);
  }

  /** Until {@link #pop}, visits nodes as if they had no ancestors. */
  public void pushIdentity() {
    PlanarMatrix.set(next(), 0, matrix.identity());
  }

  public void pop() {
    depth--;
  }

  void push(Node node) {
    float[] parent = stack[depth];
    node.concatenate(parent, cosine, sine, next());
  }

  private float[] next() {
    if (++depth == stack.length) {
      stack = Arrays.copyOf(stack, depth + 1);
      stack[depth] = new float[PlanarMatrix.FLOATS];
    }
    return stack[depth];
  }

  /** Submits the commands of those leaf children that are in view, as visiting each would. */
  void addSeen(ChildDrawList siblings, int first, int end) {
    leaves.submit(siblings, first, end, stack[depth], view.culls() ? camera : null);
  }
}
