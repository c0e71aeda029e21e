package batchscope.app.document;

import batchscope.app.viewport.Navigation;
import batchscope.inspector.pane.model.Inspection;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.problem.Problem;
import batchscope.scenes.edit.History;
import batchscope.scenes.sample.Sample;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
  private final Viewing viewing = new Viewing();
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
    Optional.ofNullable(scene.get()).ifPresent(viewing::start);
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

  public Viewing viewing() {
    return viewing;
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
      viewing.reframe(current, origin.framing().apply(current));
      inspect(current);
    }
  }

  private void inspect(Scene current) {
    var found = batchscope.app.inspection.Inspection.of(current, viewing.pose(current));
    inspection.update(found.frame(), found.problems());
  }

  /**
   * Shows the scene once it has played so long or, for null, in its stored pose.
   *
   * @param passing whether another moment follows soon, so that the problems need not be sought
   */
  public void seek(@Nullable Float seconds, boolean passing) {
    Scene current = scene.get();
    viewing.setTime(seconds);
    if (current != null && passing) {
      inspection.update(current.record(viewing.view()), inspection.problems());
    } else if (current != null) {
      inspect(current);
    }
  }

  /** Gives the view in which a scene without a size is played. */
  public void frameAllMoments(View reach) {
    View before = viewing.view();
    viewing.setReach(reach);
    if (!viewing.view().equals(before)) {
      seek(viewing.time().get(), false);
    }
  }

  /** Lays the scene out for a screen of another size or, for null, for its own. */
  public void previewOn(@Nullable Vec2 screen) {
    viewing.setScreen(screen);
    record();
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
    Scene read = scene.get();
    if (read != null) {
      viewing.reframe(read, read.currentView());
    }
    if (read == null
        || (viewing.view().equals(read.currentView()) && viewing.screen().get() == null)) {
      inspection.update(contents.frame(), contents.problems());
    } else {
      inspect(read);
    }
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
