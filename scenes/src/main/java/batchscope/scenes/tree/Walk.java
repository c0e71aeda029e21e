package batchscope.scenes.tree;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.frame.SharedRange;
import batchscope.renderer.geometry.Planar;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** One pass over the tree: it keeps the MV of the node being visited, and takes its commands. */
public final class Walk {
  private final FrameRecorder recorder = new FrameRecorder();
  private final Matrix4x3f matrix = new Matrix4x3f();
  private float[][] stack = {new float[Planar.FLOATS]};
  private int depth;
  private Camera camera = new Camera(1, 1);
  private View view = View.DEFAULT;

  // A run of plain siblings is placed and culled all at once, into arrays indexed like theirs.
  private final SharedRange placing = new SharedRange(this::place);
  private float[] runPoses = new float[0];
  private float[] runMvs = new float[0];
  private boolean[] runSeen = new boolean[0];

  Walk() {}

  void record(Node root, View newView, FrameSetup setup, Frame frame) {
    view = newView;
    camera = setup.camera();
    depth = 0;
    Planar.set(stack[0], 0, matrix.translation(view.origin().x(), view.origin().y(), 0));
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
    return Planar.get(stack[depth], 0, matrix);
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
    child.walk(this);
  }

  /** Until {@link #pop}, visits nodes as if they had no ancestors. */
  public void pushIdentity() {
    Planar.set(next(), 0, matrix.identity());
  }

  public void pop() {
    depth--;
  }

  void push(Node node) {
    float[] parent = stack[depth];
    node.concatenate(parent, next());
  }

  private float[] next() {
    if (++depth == stack.length) {
      stack = Arrays.copyOf(stack, depth + 1);
      stack[depth] = new float[Planar.FLOATS];
    }
    return stack[depth];
  }

  /** What visiting these plain children of the current node comes to. */
  void addSeen(TrianglesCommand[] commands, float[] poses, int first, int end) {
    if (runSeen.length < end) {
      runSeen = new boolean[commands.length];
      runMvs = new float[commands.length * Planar.FLOATS];
    }
    runPoses = poses;
    placing.run(first, end);
    int from = first;
    while (from < end) {
      int to = from;
      while (to < end && runSeen[to]) {
        to++;
      }
      if (to > from) {
        recorder.addAll(commands, runMvs, from, to);
      }
      from = to + 1;
    }
  }

  private void place(int first, int end) {
    float[] poses = runPoses;
    float[] mvs = runMvs;
    Poses.concatenate(stack[depth], poses, first, end, mvs, first);
    for (int i = first; i < end; i++) {
      int at = i * Poses.FLOATS;
      runSeen[i] =
          !view.culls()
              || camera.sees(
                  mvs, i * Planar.FLOATS, poses[at + Poses.WIDTH], poses[at + Poses.HEIGHT]);
    }
  }
}
