package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.measure.ClipTracker;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.renderer.text.Formatting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A clip hides what lies outside it, but saves none of its draws. */
final class ClippedOutDraws {
  private final Frame frame;

  private final ClipTracker clips;

  private ClippedOutDraws(Frame frame) {
    this.frame = frame;
    clips = new ClipTracker(frame);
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
        clips.follow(next);
      }
      clips.clipsOf(frame.state(draw.start())).stream()
          .filter(clip -> draw.commands().allMatch(command -> clips.liesOutside(command, clip)))
          .findFirst()
          .ifPresent(clip -> wasted.merge(clip.node(), 1, Integer::sum));
    }
    return wasted;
  }
}
