package batchscope.app.document;

import batchscope.app.viewport.Navigation;
import batchscope.inspector.pane.model.Inspection;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.edit.History;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** One open file: its scene, its frame and selection, and its pan and zoom. For JavaFX's thread. */
public final class Document {
  private final Origin origin;
  private final ReadOnlyObjectWrapper<@Nullable Scene> scene = new ReadOnlyObjectWrapper<>();
  private final Inspection inspection = new Inspection();
  private final Navigation navigation = new Navigation();
  private final History history = new History();
  private final Editing editing =
      new Editing(history, this::record, () -> inspection.frame().drawCount());
  private final @Nullable Sample sample;
  private List<Long> stamp;

  Document(Origin origin, Contents contents, @Nullable Sample sample) {
    this.sample = sample;
    this.origin = origin;
    stamp = contents.stamp();
    scene.set(contents.scene());
    inspection.open(contents.frame(), contents.problems());
  }

  public Path file() {
    return origin.file();
  }

  public String title() {
    return sample == null ? origin.name() : sample.title();
  }

  /** The sample that the file is a temporary copy of, or null for a user's own file. */
  public @Nullable Sample sample() {
    return sample;
  }

  /** Null for a capture. A reload puts a new scene here. */
  public ReadOnlyObjectProperty<@Nullable Scene> scene() {
    return scene.getReadOnlyProperty();
  }

  public Inspection inspection() {
    return inspection;
  }

  public Navigation navigation() {
    return navigation;
  }

  /** Every edit of the scene goes through here, and the frame follows. A reload clears it. */
  public History history() {
    return history;
  }

  public Editing editing() {
    return editing;
  }

  /** The selected nodes that are in the scene, the latest last. */
  public List<Node> selection() {
    Scene current = scene.get();
    return current == null ? List.of() : current.findAll(inspection.nodes());
  }

  public void select(List<? extends Node> nodes) {
    inspection.selectNodes(nodes.stream().map(Node::id).toList());
  }

  /** Records a new frame, after a change to the scene or its assets. The selection follows. */
  public void record() {
    Scene current = scene.get();
    if (current != null) {
      var found = batchscope.app.inspection.Inspection.of(current, origin.framing().apply(current));
      inspection.update(found.frame(), found.problems());
    }
  }

  /** Adds problems that were found later, unless another frame is shown by now. */
  void addProblems(Frame frame, List<Problem> more) {
    if (frame.equals(inspection.frame()) && !inspection.problems().containsAll(more)) {
      inspection.update(
          frame,
          Stream.concat(inspection.problems().stream(), more.stream())
              .distinct()
              .sorted(Comparator.comparing(Problem::severity))
              .toList());
    }
  }

  Origin origin() {
    return origin;
  }

  /** Takes what the file holds now. The selection, pan and zoom stay. */
  void replace(Contents contents) {
    stamp = contents.stamp();
    history.clear();
    scene.set(contents.scene());
    inspection.update(contents.frame(), contents.problems());
  }

  /** True once for each change that another program makes to the file itself. */
  boolean noticeFileChange() {
    List<Long> before = stamp;
    stamp = Contents.stampOf(file());
    return !stamp.equals(before);
  }

  void reloadChangedAssets() {
    Scene current = scene.get();
    if (current != null && current.assets().reloadIfChanged()) {
      record();
    }
  }

  /** The folders in which a change could matter. */
  List<Path> folders() {
    List<Path> folders = new ArrayList<>(List.of(file().resolveSibling("")));
    Scene current = scene.get();
    if (current != null) {
      folders.addAll(current.assets().folders());
    }
    return folders;
  }
}
