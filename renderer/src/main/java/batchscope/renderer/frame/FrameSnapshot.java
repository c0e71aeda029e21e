package batchscope.renderer.frame;

import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Uniform;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import org.joml.Matrix4x3f;

/**
 * What was submitted for one frame. Commands are immutable, so taking one copies little more than
 * references and matrices. The rest is worked out again later, on any thread.
 */
public final class FrameSnapshot {
  private final FrameSetup setup;
  private final RenderCommand[] commands;
  private final int[] groupEnd;
  private final MvTable mvs;
  private final LookTable looks;
  private final IdentityHashMap<ProgramState, Map<String, Uniform>> uniforms;

  FrameSnapshot(
      FrameSetup setup,
      SubmittedCommands submissions,
      IdentityHashMap<ProgramState, Map<String, Uniform>> uniforms) {
    this.setup = setup;
    this.commands = Arrays.copyOf(submissions.commands, submissions.count);
    this.groupEnd = Arrays.copyOf(submissions.next, submissions.count);
    this.mvs = submissions.mvs.copy(submissions.count);
    this.looks = submissions.looks.copy();
    this.uniforms = new IdentityHashMap<>(uniforms);
  }

  /** A new frame that equals the original as it was. */
  public Frame toFrame() {
    FrameRecorder recorder = new FrameRecorder();
    recorder.begin(new Frame(), setup);
    Deque<Integer> openUntil = new ArrayDeque<>();
    Matrix4x3f mv = new Matrix4x3f();
    for (int slot = 0; slot < commands.length; slot++) {
      if (commands[slot] instanceof GroupCommand group) {
        recorder.pushGroup(group);
        openUntil.push(groupEnd[slot]);
      } else {
        recorder.add(looks.applyTo(commands[slot], slot), mvs.get(slot, mv));
      }
      while (!openUntil.isEmpty() && openUntil.element() == slot + 1) {
        openUntil.pop();
        recorder.popGroup();
      }
    }
    Frame frame = recorder.end();
    frame.restoreUniforms(uniforms);
    return frame;
  }
}
