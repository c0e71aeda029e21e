package batchscope.app.editor;

import batchscope.app.action.Action;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.document.Workspace;
import batchscope.scenes.edit.History;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The Edit menu. */
public final class EditMenu {
  private final Workspace workspace;

  public EditMenu(Workspace workspace) {
    this.workspace = workspace;
  }

  public Submenu menu() {
    return Submenu.of(
        "_Edit",
        turning("undo", "Undo", History::undoName, History::undo)
            .icon(MaterialDesignU.UNDO)
            .keys("Shortcut+Z"),
        turning("redo", "Redo", History::redoName, History::redo)
            .icon(MaterialDesignR.REDO)
            .keys("Shortcut+Shift+Z", "Shortcut+Y"));
  }

  private Action turning(
      String id, String verb, Function<History, Optional<String>> name, Consumer<History> effect) {
    ObservableValue<Optional<String>> step =
        workspace.document().flatMap(open -> open.editing().observe(name)).orElse(Optional.empty());
    return Action.of(id, verb, () -> effect.accept(workspace.document().get().history()))
        .named(step.map(next -> next.map(text -> verb + " " + text).orElse(verb)))
        .enabledWhen(step.map(Optional::isPresent));
  }
}
