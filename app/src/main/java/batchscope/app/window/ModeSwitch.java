package batchscope.app.window;

import batchscope.app.action.ActionControls;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.document.Document;
import batchscope.app.editor.Editor;
import batchscope.app.editor.EditorTool;
import batchscope.app.settings.Settings;
import batchscope.app.timeline.PlaybackController;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Chooses the workspace, and gives each the tool and the moment that its work begins with. */
final class ModeSwitch {
  private static final String SETTING = "workspace";

  private final ObjectProperty<WindowMode> mode = new SimpleObjectProperty<>(WindowMode.DEBUG);
  private final List<UiAction> actions = Stream.of(WindowMode.values()).map(this::action).toList();
  private final Editor editor;
  private final PlaybackController playback;

  /** The user's last choice, which a capture sets aside for as long as it is in front. */
  private WindowMode forScenes = WindowMode.DEBUG;

  ModeSwitch(Editor editor, PlaybackController playback) {
    this.editor = editor;
    this.playback = playback;
    mode.subscribe((before, after) -> enter());
    // Later, so that the window has carried its settings over to the document.
    editor.document().subscribe((before, after) -> Platform.runLater(this::suitDocument));
  }

  private UiAction action(WindowMode choice) {
    return UiAction.choice(choice.id() + "-mode", choice.title, mode, choice).keys(choice.key);
  }

  ObjectProperty<WindowMode> mode() {
    return mode;
  }

  void restore(Settings settings) {
    Stream.of(WindowMode.values())
        .filter(each -> each.id().equals(settings.get(SETTING)))
        .forEach(each -> forScenes = each);
  }

  void store(Settings settings) {
    settings.set(SETTING, forScenes.id());
  }

  private void suitDocument() {
    Document open = editor.document().get();
    if (open != null) {
      WindowMode wanted = open.scene().get() == null ? WindowMode.DEBUG : forScenes;
      if (wanted != mode.get()) {
        mode.set(wanted);
      } else if (wanted != WindowMode.DEBUG) {
        enter();
      }
    }
  }

  private void enter() {
    playback.editing().set(mode.get() == WindowMode.ANIMATE);
    if (editor.structure().isEmpty()) {
      return;
    }
    forScenes = mode.get();
    if (forScenes == WindowMode.DEBUG) {
      editor.tool().set(EditorTool.INSPECT);
      return;
    }
    editor.startEditing();
    if (forScenes == WindowMode.DESIGN) {
      playback.showStoredPose();
    }
  }

  Submenu menu() {
    return new Submenu("Workspace", actions);
  }

  Node buttons() {
    HBox buttons = new HBox(actions.stream().map(ActionControls::button).toArray(Node[]::new));
    buttons.setId("modes");
    buttons.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    return buttons;
  }
}
