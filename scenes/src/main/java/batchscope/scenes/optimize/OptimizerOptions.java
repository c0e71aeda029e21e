package batchscope.scenes.optimize;

import batchscope.scenes.asset.packing.SheetList;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.text.TextOptions;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the user may choose.
 *
 * @param also the kinds of change that the game's code or the eye could notice
 * @param maxSide the most pixels along a side of a sheet
 * @param code the folders of the game's code; if there are none, it is sought beside the project
 */
public record OptimizerOptions(
    Set<ChangeKind> also, int maxSide, List<Path> code, TextOptions text) {
  public static final OptimizerOptions DEFAULT =
      new OptimizerOptions(Set.of(), SheetList.USUAL_SIDE, List.of(), TextOptions.DEFAULT);

  /** These options, with more kinds of change. */
  public OptimizerOptions with(Collection<ChangeKind> kinds) {
    return new OptimizerOptions(
        Stream.concat(also.stream(), kinds.stream()).collect(Collectors.toUnmodifiableSet()),
        maxSide,
        code,
        text);
  }

  OptimizerOptions without(ChangeKind kind) {
    return new OptimizerOptions(
        also.stream().filter(each -> each != kind).collect(Collectors.toUnmodifiableSet()),
        maxSide,
        code,
        text);
  }

  public boolean allows(ChangeKind kind) {
    return !kind.isOnRequest() || also.contains(kind);
  }
}
