package batchscope.scenes.tree;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.Planar;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** One pass over the tree: it keeps the MV of the node being visited, and takes its commands. */
public final class Walk {
  private final FrameRecorder recorder = new FrameRecorder();
  private Planar[] stack = {new Planar()};
  private final Planar leaf = new Planar();
  private final Matrix4x3f matrix = new Matrix4x3f();
  private int depth;
  private Camera camera = new Camera(1, 1);
  private View view = View.DEFAULT;

  Walk() {}

  void record(Node root, View newView, FrameSetup setup, Frame frame) {
    view = newView;
    camera = setup.camera();
    depth = 0;
    stack[0].setOrigin(view.origin().x(), view.origin().y(), 0);
    recorder.begin(frame, setup);
    root.walk(this);
    recorder.end();
  }

  public Camera camera() {
    return camera;
  }

  public View view() {
    return view;
  }

  /** Node to world. It changes as the walk goes on, so copy it to keep it. */
  public Matrix4x3fc mv() {
    return stack[depth].get(matrix);
  }

  /** Whether the current node's content box survives culling. */
  public boolean sees(float width, float height) {
    return !view.culls() || camera.sees(stack[depth], width, height);
  }

  public void add(RenderCommand command) {
    recorder.add(command, stack[depth]);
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
    child.walk(this);
  }

  /** Until {@link #pop}, visits nodes as if they had no ancestors. */
  public void pushIdentity() {
    next().setAxes(1, 0, 0, 1).setOrigin(0, 0, 0);
  }

  public void pop() {
    depth--;
  }

  /** What visiting a plain child of the current node comes to. */
  void addIfSeen(RenderCommand command, float[] poses, int at) {
    Planar mv = Poses.concatenate(stack[depth], poses, at, leaf);
    if (!view.culls() || camera.sees(mv, poses[at + Poses.WIDTH], poses[at + Poses.HEIGHT])) {
      recorder.add(command, mv);
    }
  }

  void push(Node node) {
    Planar parent = stack[depth];
    node.concatenate(parent, next());
  }

  private Planar next() {
    if (++depth == stack.length) {
      stack = Arrays.copyOf(stack, depth + 1);
      stack[depth] = new Planar();
    }
    return stack[depth];
  }
}
