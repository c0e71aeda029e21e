package batchscope.scenes.tree;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** One pass over the tree: it keeps the MV of the node being visited, and takes its commands. */
public final class Walk {
  private final FrameRecorder recorder = new FrameRecorder();
  private Matrix4x3f[] stack = {new Matrix4x3f()};
  private int depth;
  private Camera camera = new Camera(1, 1);
  private View view = View.DEFAULT;

  Walk() {}

  void record(Node root, View newView, FrameSetup setup, Frame frame) {
    view = newView;
    camera = setup.camera();
    depth = 0;
    stack[0].translation(view.origin().x(), view.origin().y(), 0);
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
    return stack[depth];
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
    next().identity();
  }

  public void pop() {
    depth--;
  }

  void push(Node node) {
    Matrix4x3f parent = stack[depth];
    node.concatenate(parent, next());
  }

  private Matrix4x3f next() {
    if (++depth == stack.length) {
      stack = Arrays.copyOf(stack, depth + 1);
      stack[depth] = new Matrix4x3f();
    }
    return stack[depth];
  }
}
