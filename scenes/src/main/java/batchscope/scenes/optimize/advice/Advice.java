package batchscope.scenes.optimize.advice;

import batchscope.renderer.command.Source;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import batchscope.scenes.optimize.advice.remedy.AdviceKind;
import batchscope.scenes.optimize.advice.remedy.NodeSetting;
import batchscope.scenes.optimize.advice.remedy.Remedy;
import batchscope.scenes.optimize.proof.Proof;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All the changes of one kind, counted and compared on top of the advice before them.
 *
 * @param before a revision for each capture, in the order given
 * @param levels the most that a channel of a pixel moved, of 255, in any capture
 */
public record Advice(
    AdviceKind kind,
    List<Remedy> remedies,
    List<RevisedCapture> before,
    List<RevisedCapture> after,
    int levels) {
  public String title() {
    return kind.title(hasFiles() ? imageKeys().size() : nodes().size());
  }

  /**
   * Draws, over all the captures. It is 0 if it only makes way for later advice, or saves memory.
   */
  public int saved() {
    return RevisedCapture.drawCount(before) - RevisedCapture.drawCount(after);
  }

  /** By how much texture memory grows. */
  public long textureBytes() {
    return remedies.stream().mapToLong(Remedy::textureBytes).sum();
  }

  /** Those of every capture. A node that is in several counts once. */
  public List<Source> nodes() {
    return IntStream.range(0, before.size())
        .boxed()
        .flatMap(capture -> nodesIn(capture).stream())
        .distinct()
        .toList();
  }

  public List<Source> nodesIn(int capture) {
    return remedies.stream()
        .flatMap(remedy -> remedy.nodes(before.get(capture).captured()).stream())
        .map(CapturedNode::source)
        .distinct()
        .toList();
  }

  /** The C++ to put in the game, with comments that say where. */
  public String code() {
    Stream<String> lines = remedies.stream().map(remedy -> String.join("\n", remedy.code()));
    Stream<String> functions = remedies.stream().flatMap(remedy -> remedy.functions().stream());
    return Stream.concat(lines, functions)
        .map(String::stripTrailing)
        .distinct()
        .collect(Collectors.joining("\n\n"));
  }

  /** Words such as "identical in 3 pictures". */
  public String proof() {
    String pictures = Formatting.count(after.size(), "picture");
    if (levels == 0) {
      return "identical in " + pictures;
    }
    return (levels <= Proof.TOLERANCE ? "within " : "changed by up to ")
        + Formatting.count(levels, "level")
        + " of 255 in "
        + pictures;
  }

  /** Whether {@link AdviceReport#write} has files for it. */
  public boolean hasFiles() {
    return !imageKeys().isEmpty();
  }

  /** The images that those files replace. */
  public List<String> imageKeys() {
    return remedies.stream().flatMap(remedy -> remedy.imageKeys().stream()).toList();
  }

  /**
   * What to set in the running game that one capture is of. Empty if that cannot make the change.
   */
  public List<NodeSetting> settingsIn(int capture) {
    return liveRemedies(capture)
        .flatMap(remedy -> remedy.settings(before.get(capture).captured()).orElseThrow().stream())
        .toList();
  }

  /** The draws of that capture with only {@link #settingsIn} made, and no advice before it. */
  public int drawsWithSettingsAlone(int capture) {
    CapturedFrame captured = before.get(capture).captured();
    RemedyChain unchanged =
        new RemedyChain(List.of(new RevisedCapture(captured, captured.unchanged())));
    return unchanged.with(liveRemedies(capture).toList()).drawCount();
  }

  private Stream<Remedy> liveRemedies(int capture) {
    return remedies.stream()
        .filter(remedy -> remedy.settings(before.get(capture).captured()).isPresent());
  }
}
