package batchscope.app.animate;

import static java.util.Objects.requireNonNull;

import batchscope.app.document.Document;
import batchscope.app.editor.Editor;
import batchscope.app.timeline.PlaybackController;
import batchscope.renderer.text.Formatting;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.timeline.KeyRange;
import batchscope.scenes.edit.timeline.KeyRef;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** What the dope sheet shows of the document in front, and the one way in which it edits that. */
final class DopeSheetModel {
  final Editor editor;
  final PlaybackController playback;
  final ObjectProperty<Timeline> timeline = new SimpleObjectProperty<>(Timeline.NONE);
  final ObjectProperty<List<DopeSheetRow>> rows = new SimpleObjectProperty<>(List.of());
  final ObjectProperty<Set<KeyRef>> keys = new SimpleObjectProperty<>(Set.of());
  final ObjectProperty<Set<Long>> nodes = new SimpleObjectProperty<>(Set.of());
  final BooleanProperty onlySelected = new SimpleBooleanProperty();

  /** Null unless the Animate workspace is on show, so that the others pay nothing for it. */
  final ObservableValue<@Nullable Document> document;

  private final Set<Long> folded = new HashSet<>();
  private Subscription following = Subscription.EMPTY;

  DopeSheetModel(Editor editor, PlaybackController playback) {
    this.editor = editor;
    this.playback = playback;
    document = playback.editing().flatMap(on -> on ? editor.document() : null);
    document.subscribe(this::follow);
    onlySelected.subscribe((before, after) -> listRows());
  }

  private void follow(@Nullable Document open) {
    following.unsubscribe();
    following = Subscription.EMPTY;
    folded.clear();
    keys.set(Set.of());
    if (open != null) {
      Subscription edits = open.history().listen(change -> refresh())::run;
      following =
          edits
              .and(open.scene().subscribe((before, after) -> refresh()))
              .and(open.inspection().nodesProperty().subscribe((before, after) -> listRows()));
    }
    refresh();
  }

  Optional<Scene> scene() {
    return Optional.ofNullable(document.getValue()).map(open -> open.scene().get());
  }

  private void refresh() {
    Timeline before = timeline.get();
    Timeline now = scene().map(scene -> scene.stored(Scene.TIMELINE)).orElse(Timeline.NONE);
    timeline.set(now);
    boolean dragging = scene().isPresent() && history().isInGesture();
    if (!dragging || before.tracks().size() != now.tracks().size()) {
      listRows();
    }
    boolean changed = !now.equals(before);
    if (!dragging && changed && !keys.get().stream().allMatch(key -> key.in(now).isPresent())) {
      keys.set(
          keys.get().stream().filter(key -> key.in(now).isPresent()).collect(Collectors.toSet()));
    }
  }

  private void listRows() {
    Document open = document.getValue();
    Set<Long> selected = open == null ? Set.of() : new HashSet<>(open.inspection().nodes());
    rows.set(
        scene()
            .map(scene -> DopeSheetRow.of(scene, selected, folded, onlySelected.get()))
            .orElse(List.of()));
    if (!selected.equals(nodes.get())) {
      nodes.set(selected);
    }
  }

  Optional<DopeSheetRow> row(int index) {
    return index >= 0 && index < rows.get().size()
        ? Optional.of(rows.get().get(index))
        : Optional.empty();
  }

  boolean isFolded(Node node) {
    return folded.contains(node.id());
  }

  void toggleFolded(Node node) {
    if (!folded.remove(node.id())) {
      folded.add(node.id());
    }
    listRows();
  }

  /** The playhead's frame, which for the stored pose is the first. */
  int frame() {
    return Math.max(0, playback.frame().get());
  }

  /** Selects keys, and their nodes in the tree and on the canvas. */
  void select(Set<KeyRef> chosen) {
    keys.set(chosen);
    if (!chosen.isEmpty() && !onlySelected.get()) {
      List<Long> owners = chosen.stream().map(KeyRef::node).distinct().sorted().toList();
      scene().ifPresent(scene -> editor.select(scene.findAll(owners)));
    }
  }

  /** The selected key that comes first, which stands for all in the fields below the sheet. */
  Optional<KeyRef> firstKey() {
    return keys.get().stream().min(Comparator.comparingInt(KeyRef::frame));
  }

  /** Makes one step, and returns true; or says why it cannot be made. */
  boolean change(String name, UnaryOperator<Timeline> change) {
    return editor.perform(name, unused -> storing(change.apply(timeline.get())));
  }

  /** Makes one step that puts keys down, and selects those. */
  void place(String name, Supplier<KeyRange.Placed> placing) {
    List<KeyRange.Placed> placed = new ArrayList<>();
    UnaryOperator<Timeline> change =
        unused -> {
          placed.add(placing.get());
          return placed.get(0).timeline();
        };
    if (change(name, change)) {
      keys.set(placed.get(0).keys());
    }
  }

  History history() {
    return requireNonNull(document.getValue()).history();
  }

  Edit storing(Timeline next) {
    return Edit.set(scene().orElseThrow(), Scene.TIMELINE, next);
  }

  /** For the name of a step. */
  String describeKeys() {
    return keys.get().size() == 1 ? "Key" : Formatting.count(keys.get().size(), "Key");
  }
}
