package batchscope.scenes.optimize.advice;

import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.advice.remedy.Remedy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Remedies in the order of their kinds, with the captures as each leaves them. Immutable. */
final class RemedyChain {
  private final List<Remedy> remedies;

  /** One more than there are remedies, the first being unchanged. */
  private final List<List<RevisedCapture>> stages;

  RemedyChain(List<RevisedCapture> unchanged) {
    this(List.of(), List.of(unchanged));
  }

  private RemedyChain(List<Remedy> remedies, List<List<RevisedCapture>> stages) {
    this.remedies = remedies;
    this.stages = stages;
  }

  List<Remedy> remedies() {
    return remedies;
  }

  List<RevisedCapture> result() {
    return stages.get(remedies.size());
  }

  int drawCount() {
    return RevisedCapture.drawCount(result());
  }

  RemedyChain with(Collection<? extends Remedy> more) {
    return of(
        Stream.concat(remedies.stream(), more.stream())
            .sorted(Comparator.comparing(Remedy::kind))
            .toList());
  }

  RemedyChain without(Predicate<Remedy> unwanted) {
    return of(remedies.stream().filter(unwanted.negate()).toList());
  }

  /** Only the remedies from the first difference on are applied again. */
  private RemedyChain of(List<Remedy> others) {
    int same = 0;
    while (same < Math.min(others.size(), remedies.size())
        && others.get(same).equals(remedies.get(same))) {
      same++;
    }
    List<List<RevisedCapture>> applied = new ArrayList<>(stages.subList(0, same + 1));
    for (Remedy remedy : others.subList(same, others.size())) {
      applied.add(remedy.applyToAll(applied.get(applied.size() - 1)));
    }
    return new RemedyChain(others, applied);
  }
}
