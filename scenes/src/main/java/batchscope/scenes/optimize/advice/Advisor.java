package batchscope.scenes.optimize.advice;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.measure.PictureDiff;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.advice.remedy.AdviceKind;
import batchscope.scenes.optimize.advice.remedy.GlobalZMoves;
import batchscope.scenes.optimize.advice.remedy.LocalZMoves;
import batchscope.scenes.optimize.advice.remedy.Remedy;
import batchscope.scenes.optimize.advice.remedy.Reordering;
import batchscope.scenes.optimize.advice.remedy.SmallerTexture;
import batchscope.scenes.optimize.proof.Proof;
import java.util.ArrayList;
import java.util.List;

/** Gives advice on captures of one game, on the thread that owns the back end. */
public final class Advisor {
  /** A replay that misses more of the game's own picture than this cannot vouch for a new order. */
  private static final double MOST_SHARE_AMISS = 0.01;

  /** The game's driver filters and rounds in its own way. */
  private static final int DRIVER_LEVELS = 16;

  private final List<RevisedCapture> captures;
  private final GlBackend backend;
  private final Progress progress;
  private final CaptureProofs proofs;
  private final List<String> notes = new ArrayList<>();

  private Advisor(List<Frame> frames, GlBackend backend, Progress progress) {
    this.backend = backend;
    this.progress = progress;
    captures = frames.stream().map(RevisedCapture::unchanged).toList();
    proofs = new CaptureProofs(captures, backend, progress);
  }

  /** Whether one piece of advice can serve both frames. */
  public static boolean areOfOneGame(Frame first, Frame second) {
    return first.engine().equals(second.engine())
        && first.game().map(GameRecord::program).equals(second.game().map(GameRecord::program));
  }

  /** {@code frames} are one or more, and {@link #areOfOneGame}. */
  public static AdviceReport advise(List<Frame> frames, GlBackend backend, Progress progress) {
    List<Integer> before = frames.stream().map(Frame::drawCount).toList();
    if (!frames.stream().allMatch(Frame::isReplayable)) {
      String note =
          "everything, since a capture of a game on Metal has no textures or shaders to compare a change with";
      return new AdviceReport(before, before, List.of(), List.of(note));
    }
    return new Advisor(frames, backend, progress).report(before);
  }

  private AdviceReport report(List<Integer> before) {
    RemedySearch search = new RemedySearch(captures, proofs, progress);
    RemedyChain found = search.run(allowedOrders());
    notes.addAll(search.leftOffSheets());
    List<Advice> advice = new ArrayList<>();
    RemedyChain followed = new RemedyChain(captures);
    for (AdviceKind kind : AdviceKind.values()) {
      List<Remedy> remedies =
          found.remedies().stream().filter(each -> each.kind() == kind).toList();
      RemedyChain next = followed.with(remedies);
      // A user may stop after any piece of advice, so each step must keep the picture.
      if (!remedies.isEmpty() && proofs.hold(next.result())) {
        advice.add(adviceOf(remedies, followed.result(), next.result()));
        followed = next;
      }
    }
    while (!advice.isEmpty() && advice.get(advice.size() - 1).saved() <= 0) {
      // What it made way for was refused.
      followed = followed.without(advice.remove(advice.size() - 1).remedies()::contains);
    }
    List<Remedy> smaller = SmallerTexture.propose(followed.result());
    if (!smaller.isEmpty()) {
      advice.add(adviceOf(smaller, followed.result(), followed.with(smaller).result()));
    }
    List<Integer> after =
        followed.result().stream().map(each -> each.revision().drawCount()).toList();
    return new AdviceReport(before, after, advice, notes);
  }

  private Advice adviceOf(
      List<Remedy> remedies, List<RevisedCapture> before, List<RevisedCapture> after) {
    return new Advice(remedies.get(0).kind(), remedies, before, after, proofs.levels(after));
  }

  private List<Reordering> allowedOrders() {
    if (!captures.stream().allMatch(each -> each.revision().sortsAsStated())) {
      notes.add(
          "the order of drawing, since the engine's sorting does not explain the captured one");
      return List.of();
    }
    if (!captures.stream().allMatch(each -> replaysFaithfully(each.captured().frame()))) {
      notes.add("the order of drawing, since the replay differs from the game's own picture");
      return List.of();
    }
    return GlobalZMoves.suits(captures.get(0).captured().frame().engine())
        ? List.of(LocalZMoves.NONE, GlobalZMoves.NONE)
        : List.of(LocalZMoves.NONE);
  }

  private boolean replaysFaithfully(Frame frame) {
    Pixels screenshot = frame.game().map(GameRecord::screenshot).orElse(null);
    if (screenshot == null) {
      return true;
    }
    progress.step("Replaying");
    PictureDiff difference =
        PictureDiff.of(screenshot, Proof.picture(frame, backend), DRIVER_LEVELS);
    return difference.differing().cardinality()
        <= MOST_SHARE_AMISS * screenshot.width() * screenshot.height();
  }
}
