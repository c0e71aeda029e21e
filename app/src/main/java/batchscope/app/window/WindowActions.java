package batchscope.app.window;

import static batchscope.app.action.MenuEntry.SEPARATOR;

import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.action.UiAction;
import batchscope.app.attach.Attacher;
import batchscope.app.attach.GameActions;
import batchscope.app.attach.pane.GameBar;
import batchscope.app.dialog.Dialogs;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.saving.Saver;
import batchscope.app.settings.Settings;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.pane.stepper.StepAction;
import batchscope.scenes.sample.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Everything that the window can do, arranged as its menus. Buttons are picked from it by ID. */
final class WindowActions {
  private final Workspace workspace;
  private final CaptureActions captures;
  private final Attacher attacher;
  private final GameActions game;
  private final HelpDialogs help;
  private final List<Submenu> menus;

  WindowActions(
      Stage stage,
      Workspace workspace,
      RenderThread renderer,
      WorkArea workArea,
      Dialogs dialogs,
      Saver saver,
      Settings settings,
      BooleanProperty lightTheme) {
    this.workspace = workspace;
    help = new HelpDialogs(stage);
    captures = new CaptureActions(stage, workspace, renderer, dialogs);
    attacher = new Attacher(workspace, dialogs);
    game = new GameActions(workspace, attacher);
    menus =
        List.of(
            new FileMenu(stage, workspace, dialogs, settings, saver).build(renderer, attacher),
            workArea.editorActions().editMenu(),
            workArea.editorActions().nodeMenu(),
            view(workArea, lightTheme),
            frame(workArea),
            help(renderer));
  }

  List<Submenu> menus() {
    return menus;
  }

  Attacher attacher() {
    return attacher;
  }

  /** The place of the game bar, which is made when a game is first attached. */
  Node gameBar() {
    StackPane place = new StackPane();
    game.game()
        .subscribe(
            attached -> {
              if (attached != null && place.getChildren().isEmpty()) {
                place.getChildren().add(new GameBar(game, captures::show));
              }
            });
    return place;
  }

  UiAction get(String id) {
    return menus.stream()
        .flatMap(Submenu::actions)
        .filter(action -> action.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no action " + id));
  }

  private Submenu view(WorkArea workArea, BooleanProperty light) {
    return Submenu.of(
        "_View",
        workArea.modes().menu(),
        SEPARATOR,
        navigating("zoom-in", "Zoom In", PanZoom::zoomIn)
            .icon(MaterialDesignM.MAGNIFY_PLUS_OUTLINE)
            .keys("Shortcut+Equals", "Shortcut+Ignore Shift+Plus", "Shortcut+Add"),
        navigating("zoom-out", "Zoom Out", PanZoom::zoomOut)
            .icon(MaterialDesignM.MAGNIFY_MINUS_OUTLINE)
            .keys("Shortcut+Minus", "Shortcut+Subtract"),
        navigating("fit", "Fit to Window", PanZoom::fit)
            .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
            .keys("Shortcut+0", "F"),
        navigating("actual-size", "Actual Size", PanZoom::actualSize).keys("Shortcut+1"),
        SEPARATOR,
        onDocument("next-pane", "Next Pane", unused -> workArea.focus().turn(1)).keys("F6"),
        onDocument("previous-pane", "Previous Pane", unused -> workArea.focus().turn(-1))
            .keys("Shift+F6"),
        SEPARATOR,
        OverlayMenu.of(workArea.overlay()),
        workArea.devices().menu(),
        UiAction.toggle("light-theme", "Light Theme", light)
            .icon(MaterialDesignT.THEME_LIGHT_DARK));
  }

  private Submenu frame(WorkArea workArea) {
    List<MenuEntry> entries = new ArrayList<>();
    for (StepAction step : StepAction.values()) {
      entries.add(
          onDocument(step.id(), step.title(), document -> step.take(document.inspection()))
              .keys(step.keys())
              .keys(keysThatNoListTakes(step)));
    }
    entries.add(SEPARATOR);
    entries.add(
        onDocument("whole-frame", "Show Whole Frame", open -> open.inspection().clearSelection())
            .keys("Esc"));
    entries.add(
        UiAction.toggle("stop-at-selection", "Draw Only up to the Selection", stopsAtSelection())
            .enabledWhen(workspace.document().isNotNull())
            .keys("U"));
    entries.add(
        onDocument("pixel-history", "Pixel History", unused -> workArea.tracePixel()).keys("H"));
    entries.add(
        onDocument("show-suggestions", "Suggestions", unused -> workArea.enter("suggestions"))
            .keys("O"));
    entries.add(SEPARATOR);
    entries.add(game.menu());
    entries.add(workArea.playback().menu());
    entries.add(workArea.animate().menu());
    entries.add(SEPARATOR);
    entries.add(onDocument("save-capture", "Save Capture…", captures::askAndSave).keys("F12"));
    entries.add(onDocument("compare", "Compare With…", captures::askAndCompare));
    return new Submenu("F_rame", entries);
  }

  /** A tree or list that has the focus keeps the arrows, Home and End for itself. */
  private static String[] keysThatNoListTakes(StepAction step) {
    return switch (step) {
      case PREVIOUS_COMMAND -> new String[] {"Comma"};
      case NEXT_COMMAND -> new String[] {"Period"};
      case PREVIOUS_BATCH -> new String[] {"Shift+Comma"};
      case NEXT_BATCH -> new String[] {"Shift+Period"};
      case FIRST_COMMAND, LAST_COMMAND -> new String[0];
    };
  }

  /** Stands for that property of whichever document is open. */
  private BooleanProperty stopsAtSelection() {
    BooleanProperty stops = new SimpleBooleanProperty(true);
    workspace
        .document()
        .subscribe(
            (before, after) -> {
              if (before != null) {
                stops.unbindBidirectional(before.inspection().stopsAtSelectionProperty());
              }
              if (after != null) {
                after.inspection().stopsAtSelectionProperty().bindBidirectional(stops);
              }
            });
    return stops;
  }

  private Submenu help(RenderThread renderer) {
    return Submenu.of(
        "_Help",
        new Submenu(
            "Samples",
            Stream.concat(Stream.of(Sample.RUNNING_GAME), Sample.ALL.stream())
                .map(this::opening)
                .toList()),
        SEPARATOR,
        UiAction.of("shortcuts", "Keyboard Shortcuts", () -> help.showShortcuts(menus()))
            .keys("F1"),
        UiAction.of("about", "About Batchscope", () -> help.showAbout(SystemInfo.of(renderer))));
  }

  private UiAction opening(Sample sample) {
    return UiAction.of(sample.name(), sample.title(), () -> workspace.open(sample));
  }

  private UiAction navigating(String id, String text, Consumer<PanZoom> effect) {
    return onDocument(id, text, document -> effect.accept(document.panZoom()));
  }

  private UiAction onDocument(String id, String text, Consumer<Document> effect) {
    return onDocument(workspace, id, text, effect);
  }

  static UiAction onDocument(
      Workspace workspace, String id, String text, Consumer<Document> effect) {
    return UiAction.of(id, text, () -> effect.accept(workspace.document().get()))
        .enabledWhen(workspace.document().isNotNull());
  }
}
