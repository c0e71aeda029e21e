package batchscope.renderer.measure;

import static java.util.Objects.requireNonNull;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Keeps track of where the clips are, as it is shown a frame's commands in order. */
public final class ClipTracker {
  /** A stencil or a scissor, with its bounds in pixels. */
  public record Clip(Source node, Bounds bounds) {}

  private final Frame frame;

  /** Around the shape of the stencil clip at each level, in pixels. */
  private final Map<Integer, Clip> stencils = new TreeMap<>();

  private final Map<Box, Source> scissors = new HashMap<>();

  public ClipTracker(Frame frame) {
    this.frame = frame;
  }

  /** Takes in the next command. */
  public void follow(int command) {
    DrawState state = frame.state(command);
    if (state.scissor() != null) {
      scissors.putIfAbsent(state.scissor(), frame.command(command).source());
    }
    StencilState stencil = state.stencil();
    if (stencil != null && stencil.phase() == StencilState.Phase.RESET) {
      Bounds start = stencil.inverted() ? Bounds.EVERYWHERE : Bounds.NONE;
      stencils.put(stencil.level(), new Clip(stencil.clip(), start));
    } else if (stencil != null && stencil.phase() == StencilState.Phase.SHAPE) {
      stencils.computeIfPresent(
          stencil.level(),
          (level, clip) ->
              new Clip(clip.node, clip.bounds.union(TargetProjection.boundsOf(frame, command))));
    }
  }

  /** The outermost first. The draws that make a clip count as its outer clips' content. */
  public List<Clip> clipsOf(DrawState state) {
    List<Clip> clips = new ArrayList<>();
    Box box = state.scissor();
    if (box != null) {
      clips.add(
          new Clip(
              requireNonNull(scissors.get(box)),
              new Bounds(
                  box.x(),
                  box.y(),
                  (double) box.x() + box.width(),
                  (double) box.y() + box.height())));
    }
    StencilState stencil = state.stencil();
    if (stencil != null) {
      int levels = stencil.level() + (stencil.phase() == StencilState.Phase.CLIP ? 1 : 0);
      IntStream.range(0, levels)
          .mapToObj(stencils::get)
          .filter(Objects::nonNull)
          .forEach(clips::add);
    }
    return clips;
  }

  public boolean liesOutside(int command, Clip clip) {
    Bounds drawn = TargetProjection.boundsOf(frame, command);
    return !drawn.isEmpty() && !clip.bounds.isEmpty() && !drawn.overlaps(clip.bounds);
  }
}
