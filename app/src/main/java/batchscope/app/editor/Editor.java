package batchscope.app.editor;

import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** What the viewport, the tree and the menus share to edit whichever scene is open. */
public final class Editor {
  private final ReadOnlyObjectProperty<@Nullable Document> document;
  private final ObjectProperty<EditorTool> tool = new SimpleObjectProperty<>(EditorTool.INSPECT);
  private final GridSettings gridSettings = new GridSettings();
  private final ReadOnlyStringWrapper message = new ReadOnlyStringWrapper("");
  private final PauseTransition reading = new PauseTransition(Duration.seconds(6));

  public Editor(Workspace workspace) {
    document = workspace.document();
    reading.setOnFinished(event -> say(""));
    // A layout cannot be judged from the part of the frame that comes before the selection.
    tool.map(EditorTool::edits)
        .subscribe(
            (before, edits) ->
                open().ifPresent(it -> it.inspection().stopsAtSelectionProperty().set(!edits)));
    // Later, so that the window has carried its settings over to the document.
    document.subscribe((before, after) -> Platform.runLater(this::suitToolToDocument));
  }

  private void suitToolToDocument() {
    say("");
    if (structure().isEmpty() && open().isPresent()) {
      tool.set(EditorTool.INSPECT);
    } else if (open().filter(it -> it.inspection().frame().commandCount() == 0).isPresent()) {
      startEditing();
    }
  }

  /** Leaves the tool that inspects, for one that edits. */
  public void startEditing() {
    if (!tool.get().edits()) {
      tool.set(EditorTool.SELECT);
    }
  }

  public ReadOnlyObjectProperty<@Nullable Document> document() {
    return document;
  }

  public ObjectProperty<EditorTool> tool() {
    return tool;
  }

  public GridSettings gridSettings() {
    return gridSettings;
  }

  /** Why an edit was refused, or what one is doing. Empty after a few seconds. */
  public ReadOnlyStringProperty message() {
    return message.getReadOnlyProperty();
  }

  public void say(String text) {
    message.set(text);
    reading.stop();
    if (!text.isEmpty()) {
      reading.playFromStart();
    }
  }

  private Optional<Document> open() {
    return Optional.ofNullable(document.get());
  }

  /** Empty while no scene is open. */
  public Optional<StructureEdits> structure() {
    return open().filter(it -> it.scene().get() != null).map(Document::structure);
  }

  ObservableValue<Boolean> hasScene() {
    return document.flatMap(Document::scene).map(scene -> true).orElse(false);
  }

  /** Whether so many nodes of a scene are selected. */
  ObservableValue<Boolean> hasSelected(int least) {
    return document
        .flatMap(
            it ->
                it.inspection()
                    .nodesProperty()
                    .map(nodes -> it.scene().get() != null && nodes.size() >= least))
        .orElse(false);
  }

  /** Not while no document is open. */
  public Keying keying() {
    return open().orElseThrow().viewState().keying();
  }

  public List<Node> selection() {
    return open().map(Document::selection).orElse(List.of());
  }

  public void select(List<Node> nodes) {
    open().ifPresent(it -> it.select(nodes));
  }

  /** Makes one step, and returns true; or says why it cannot be made. */
  public boolean perform(String name, Function<StructureEdits, Edit> edit) {
    return attempt(structure -> document.get().history().perform(name, edit.apply(structure)));
  }

  /** Works on the open scene, and returns true; or says why that was refused. */
  public boolean attempt(Consumer<StructureEdits> work) {
    say("");
    try {
      structure().ifPresent(work);
      return structure().isPresent();
    } catch (RefusedEditException refusal) {
      say(String.valueOf(refusal.getMessage()));
      return false;
    }
  }
}
