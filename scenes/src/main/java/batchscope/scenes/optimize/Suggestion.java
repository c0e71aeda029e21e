package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.Patch;
import java.util.List;

/**
 * An edit that has been counted and proved.
 *
 * @param parts its changes, those that save the most first
 * @param levels the most that a channel of a pixel moved, in any of the {@code pictures} compared
 */
public record Suggestion(
    List<Part> parts,
    Patch patch,
    RenderedScene before,
    RenderedScene after,
    int levels,
    int pictures) {
  /**
   * One kind of change.
   *
   * @param saved on top of the changes tried before it; 0 if it only clears the way for a later one
   * @param nodes for an edit in a nested project, the node that shows it
   */
  public record Part(ChangeKind kind, int saved, List<Source> nodes) {}

  public String title() {
    return parts.size() == 1 ? parts.get(0).kind.title() : "All changes together";
  }

  public int saved() {
    return before.draws() - after.draws();
  }

  public List<Source> nodes() {
    return parts.stream().flatMap(part -> part.nodes.stream()).distinct().toList();
  }
}
