package batchscope.scenes.optimize.advice;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.advice.remedy.AdditiveAsPremultiplied;
import batchscope.scenes.optimize.advice.remedy.AdviceKind;
import batchscope.scenes.optimize.advice.remedy.BitmapFontLabels;
import batchscope.scenes.optimize.advice.remedy.Hiding;
import batchscope.scenes.optimize.advice.remedy.OpaqueBlend;
import batchscope.scenes.optimize.advice.remedy.Remedy;
import batchscope.scenes.optimize.advice.remedy.Reordering;
import batchscope.scenes.optimize.advice.remedy.SheetPlanner;
import batchscope.scenes.optimize.advice.remedy.StateSharing;
import batchscope.scenes.optimize.advice.remedy.UnseenOverlaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Finds the remedies that save draws together. Some save none alone, as a blend that only a sheet
 * lets meet its neighbour. So all that keep the picture are made, and the needless ones taken back.
 */
final class RemedySearch {
  /** More of one rule than this would be too long to follow, and too slow to weigh. */
  private static final int MOST_OF_A_RULE = 32;

  private static final int MOST_MOVES = 8;
  private static final int PROOFS_A_MOVE = 8;

  /** A move may cost one line of code, and so many more for each draw that it saves. */
  private static final int LINES_A_DRAW = 2;

  private final CaptureProofs proofs;
  private final Progress progress;
  private final List<UnseenOverlaps> unseen;
  private RemedyChain chain;
  private List<String> leftOffSheets = List.of();

  RemedySearch(List<RevisedCapture> unchanged, CaptureProofs proofs, Progress progress) {
    this.proofs = proofs;
    this.progress = progress;
    unseen = unchanged.stream().map(capture -> new UnseenOverlaps(capture.captured())).toList();
    chain = new RemedyChain(unchanged);
  }

  /**
   * @param orders the kinds of reordering that may be advised, each with no move yet
   */
  RemedyChain run(List<Reordering> orders) {
    addThoseThatHold(Hiding::propose);
    addThoseThatHold(StateSharing::propose);
    addThoseThatHold(BitmapFontLabels::propose);
    addThoseThatHold(AdditiveAsPremultiplied::propose);
    chooseSheets();
    for (Remedy blend : likeliest(OpaqueBlend.propose(chain.result()))) {
      adoptIfBetter(chain.with(List.of(blend)));
    }
    int unordered = chain.drawCount();
    orders.forEach(this::reorder);
    if (chain.drawCount() < unordered) {
      chooseSheets();
    }
    dropNeedless();
    return chain;
  }

  List<String> leftOffSheets() {
    return leftOffSheets;
  }

  private void addThoseThatHold(Function<List<RevisedCapture>, List<Remedy>> rule) {
    progress.step("Looking for draws to save");
    addThoseThatHold(likeliest(rule.apply(chain.result())));
  }

  /** Nearly always they all hold, which one comparison shows. */
  private void addThoseThatHold(List<Remedy> remedies) {
    RemedyChain tried = chain.with(remedies);
    if (proofs.hold(tried.result())) {
      chain = tried;
    } else if (remedies.size() > 1) {
      addThoseThatHold(remedies.subList(0, remedies.size() / 2));
      addThoseThatHold(remedies.subList(remedies.size() / 2, remedies.size()));
    }
  }

  private List<Remedy> likeliest(List<Remedy> remedies) {
    if (remedies.size() <= MOST_OF_A_RULE) {
      return remedies;
    }
    Map<Remedy, Integer> reach = new HashMap<>();
    for (Remedy remedy : remedies) {
      chain
          .result()
          .forEach(each -> reach.merge(remedy, remedy.nodes(each.captured()).size(), Integer::sum));
    }
    return remedies.stream()
        .sorted(Comparator.comparingInt(remedy -> -reach.getOrDefault(remedy, 0)))
        .limit(MOST_OF_A_RULE)
        .toList();
  }

  private void chooseSheets() {
    RemedyChain loose = chain.without(remedy -> remedy.kind() == AdviceKind.ATLAS);
    SheetPlanner planner = new SheetPlanner(loose.result());
    planner
        .plan(sheets -> proofs.hold(loose.with(List.of(sheets)).result()), progress)
        .ifPresent(sheets -> adoptIfBetter(loose.with(List.of(sheets))));
    if (leftOffSheets.isEmpty() || chain.remedies().size() > loose.remedies().size()) {
      leftOffSheets = planner.leftOff();
    }
  }

  private boolean adoptIfBetter(RemedyChain tried) {
    boolean better = tried.drawCount() < chain.drawCount() && proofs.hold(tried.result());
    if (better) {
      chain = tried;
    }
    return better;
  }

  private void reorder(Reordering none) {
    record Move(Reordering order, RemedyChain chain) {}
    RemedyChain unordered = chain;
    Reordering order = none;
    for (int round = 0; round < MOST_MOVES; round++) {
      List<Move> moves = new ArrayList<>();
      for (Reordering more : order.withAnotherMove(chain.result())) {
        progress.step("Trying other orders");
        Move move = new Move(more, unordered.with(List.of(more)));
        int saved = chain.drawCount() - move.chain.drawCount();
        if (saved > 0 && more.size() - order.size() <= 1 + LINES_A_DRAW * saved) {
          moves.add(move);
        }
      }
      Move best =
          moves.stream()
              .sorted(
                  Comparator.comparingInt((Move move) -> move.chain.drawCount())
                      .thenComparingInt(move -> move.order.size()))
              .filter(move -> unseen.stream().allMatch(each -> each.areKeptBy(move.order)))
              .limit(PROOFS_A_MOVE)
              .filter(move -> proofs.hold(move.chain.result()))
              .findFirst()
              .orElse(null);
      if (best == null) {
        return;
      }
      order = best.order;
      chain = best.chain;
    }
  }

  private void dropNeedless() {
    int count;
    do {
      count = chain.remedies().size();
      for (Remedy remedy : chain.remedies()) {
        progress.step("Weighing each change");
        RemedyChain fewer = chain.without(remedy::equals);
        if (fewer.drawCount() <= chain.drawCount()) {
          chain = fewer;
        }
      }
    } while (chain.remedies().size() < count);
  }
}
