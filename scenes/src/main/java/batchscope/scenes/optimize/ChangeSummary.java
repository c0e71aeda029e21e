package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;
import batchscope.scenes.optimize.change.ChangeKind;
import java.util.List;

/**
 * One kind of change, and the draw calls that it saves.
 *
 * @param nodes for an edit in a scene that a single scene nests, the node that shows it
 */
public record ChangeSummary(ChangeKind kind, int saved, List<Source> nodes) {}
