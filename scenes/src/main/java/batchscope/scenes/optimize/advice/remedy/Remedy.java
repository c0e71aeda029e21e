package batchscope.scenes.optimize.advice.remedy;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One change to a game. */
public interface Remedy {
  AdviceKind kind();

  /** What the change makes of a frame. */
  RevisedCapture apply(RevisedCapture capture);

  /** The nodes that it changes. */
  List<CapturedNode> nodes(CapturedFrame captured);

  /** The lines of C++ that make it. */
  List<String> code();

  /** The functions that those lines call, which several remedies may share. */
  default List<String> functions() {
    return List.of();
  }

  /** The keys of the images that it replaces. */
  default List<String> imageKeys() {
    return List.of();
  }

  /** How to make it in the running game, or empty if setting properties is not enough. */
  default Optional<List<NodeSetting>> settings(CapturedFrame captured) {
    return Optional.empty();
  }

  /** The files that the code needs. They take a moment to encode. */
  default Map<AssetPath, byte[]> files() {
    return Map.of();
  }

  /** By how much texture memory grows. */
  default long textureBytes() {
    return 0;
  }

  default List<RevisedCapture> applyToAll(List<RevisedCapture> captures) {
    return captures.stream().map(this::apply).toList();
  }
}
