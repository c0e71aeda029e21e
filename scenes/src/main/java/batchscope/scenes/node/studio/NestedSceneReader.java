package batchscope.scenes.node.studio;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Vec2;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the scenes that {@link ProjectNode}s show. A file format provides it, as a service. */
public interface NestedSceneReader {
  /** One node's own copy of a nested scene, with its nodes by their IDs. */
  record Instance(Node root, Vec2 size, Timeline timeline, Map<Long, Node> nodes) {}

  /** A scene that is known to be readable. It is the same object until its file changes. */
  record Template(AssetFile file, List<String> listedSheets, Supplier<Instance> instances) {}

  /** The scene, or null after reporting why not. */
  @Nullable Template load(String reference, Assets assets, ProblemReporter reporter);
}
