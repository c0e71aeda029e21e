package batchscope.inspector.analysis.problem;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A clip hides what lies outside it, but saves none of its draws. */
final class ClippedOutDraws {
  private final Frame frame;

  /** Around the shape of the stencil clip at each level, in pixels. */
  private final Map<Integer, Clip> stencils = new TreeMap<>();

  private final Map<Box, Source> scissors = new HashMap<>();

  private record Clip(Source node, Bounds bounds) {}

  private ClippedOutDraws(Frame frame) {
    this.frame = frame;
  }

  static List<Problem> find(Frame frame) {
    Map<Source, Integer> wasted = new ClippedOutDraws(frame).drawsOutsideEachClip();
    ProblemCollector findings = new ProblemCollector(Severity.HINT, "clipped-out");
    String message =
        "%s of the frame's %s %s wholly outside this clip. The engine skips only what is off the"
            + " screen, so hide the items that are out of view, or reuse a few as a TableView does.";
    wasted.forEach(
        (clip, draws) ->
            findings.add(
                clip,
                () ->
                    message.formatted(
                        Formatting.whole(draws),
                        Formatting.count(frame.drawCount(), "draw"),
                        draws == 1 ? "lies" : "lie")));
    return findings.problems();
  }

  private Map<Source, Integer> drawsOutsideEachClip() {
    Map<Source, Integer> wasted = new LinkedHashMap<>();
    int next = 0;
    for (Draw draw : frame.draws()) {
      for (; next < draw.end(); next++) {
        follow(next);
      }
      List<Clip> clips = clipsOf(frame.state(draw.start()));
      clips.stream()
          .filter(clip -> draw.commands().allMatch(command -> liesOutside(command, clip.bounds)))
          .findFirst()
          .ifPresent(clip -> wasted.merge(clip.node, 1, Integer::sum));
    }
    return wasted;
  }

  /** Keeps track of where the clips are. */
  private void follow(int command) {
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
          (level, clip) -> new Clip(clip.node, clip.bounds.union(boundsOf(command))));
    }
  }

  /** The outermost first. The draws that make a clip count as its outer clips' content. */
  private List<Clip> clipsOf(DrawState state) {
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

  private boolean liesOutside(int command, Bounds clip) {
    Bounds drawn = boundsOf(command);
    return !drawn.isEmpty() && !clip.isEmpty() && !drawn.overlaps(clip);
  }

  /** To a hundredth of a pixel, so that a row that only touches its clip does not overlap it. */
  private Bounds boundsOf(int command) {
    CommandShape shape = new CommandShape(frame, command);
    Geometry geometry = shape.geometry();
    Bounds bounds = Bounds.NONE;
    for (int element = 0; element < geometry.count(); element++) {
      Vector3f pixel = shape.pixel(geometry.index(element));
      if (!pixel.isFinite()) {
        return Bounds.EVERYWHERE;
      }
      bounds = bounds.with(Math.rint(pixel.x * 100.0) / 100, Math.rint(pixel.y * 100.0) / 100);
    }
    return bounds;
  }
}
