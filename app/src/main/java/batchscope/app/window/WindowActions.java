package batchscope.app.window;

import static batchscope.app.action.MenuEntry.SEPARATOR;

import batchscope.app.action.Action;
import batchscope.app.action.MenuEntry;
import batchscope.app.action.MenuEntry.Submenu;
import batchscope.app.dialog.Dialogs;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.saving.Saver;
import batchscope.app.settings.Settings;
import batchscope.app.viewport.Navigation;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.pane.stepper.Step;
import batchscope.scenes.sample.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.stage.Stage;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Everything that the window can do, arranged as its menus. Buttons are picked from it by ID. */
final class WindowActions {
  private final Workspace workspace;
  private final CaptureActions captures;
  private final HelpDialogs help;
  private final Settings settings;
  private final List<Submenu> menus;

  WindowActions(
      Stage stage,
      Workspace workspace,
      RenderThread renderer,
      WorkArea workArea,
      Dialogs dialogs,
      Saver saver,
      Settings settings) {
    this.settings = settings;
    this.workspace = workspace;
    help = new HelpDialogs(stage);
    captures = new CaptureActions(stage, workspace, renderer, dialogs);
    menus =
        List.of(
            new FileMenu(stage, workspace, dialogs, settings, saver).build(renderer),
            workArea.editorActions().editMenu(),
            workArea.editorActions().nodeMenu(),
            view(workArea),
            frame(workArea),
            help(renderer));
  }

  List<Submenu> menus() {
    return menus;
  }

  Action get(String id) {
    return menus.stream()
        .flatMap(Submenu::actions)
        .filter(action -> action.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no action " + id));
  }

  private Submenu view(WorkArea workArea) {
    BooleanProperty light = new SimpleBooleanProperty(settings.get("theme").equals("light"));
    light.subscribe(on -> Theme.apply(!on));
    light.subscribe((before, on) -> settings.set("theme", on ? "light" : "dark"));
    return Submenu.of(
        "_View",
        navigating("zoom-in", "Zoom In", Navigation::zoomIn)
            .icon(MaterialDesignM.MAGNIFY_PLUS_OUTLINE)
            .keys("Shortcut+Equals", "Shortcut+Ignore Shift+Plus", "Shortcut+Add"),
        navigating("zoom-out", "Zoom Out", Navigation::zoomOut)
            .icon(MaterialDesignM.MAGNIFY_MINUS_OUTLINE)
            .keys("Shortcut+Minus", "Shortcut+Subtract"),
        navigating("fit", "Fit to Window", Navigation::fit)
            .icon(MaterialDesignF.FIT_TO_SCREEN_OUTLINE)
            .keys("Shortcut+0", "F"),
        navigating("actual-size", "Actual Size", Navigation::actualSize).keys("Shortcut+1"),
        SEPARATOR,
        onDocument("next-pane", "Next Pane", unused -> workArea.focus().turn(1)).keys("F6"),
        onDocument("previous-pane", "Previous Pane", unused -> workArea.focus().turn(-1))
            .keys("Shift+F6"),
        SEPARATOR,
        OverlayMenu.of(workArea.overlay()),
        workArea.devices().menu(),
        Action.toggle("light-theme", "Light Theme", light).icon(MaterialDesignT.THEME_LIGHT_DARK));
  }

  private Submenu frame(WorkArea workArea) {
    List<MenuEntry> entries = new ArrayList<>();
    for (Step step : Step.values()) {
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
        Action.toggle("stop-at-selection", "Draw Only up to the Selection", stopsAtSelection())
            .enabledWhen(workspace.document().isNotNull())
            .keys("U"));
    entries.add(
        onDocument("pixel-history", "Pixel History", unused -> workArea.tracePixel()).keys("H"));
    entries.add(
        onDocument("show-suggestions", "Suggestions", unused -> workArea.enter("suggestions"))
            .keys("O"));
    entries.add(SEPARATOR);
    entries.add(workArea.transport().menu());
    entries.add(SEPARATOR);
    entries.add(onDocument("save-capture", "Save Capture…", captures::askAndSave).keys("F12"));
    entries.add(onDocument("compare", "Compare With…", captures::askAndCompare));
    return new Submenu("F_rame", entries);
  }

  /** A tree or list that has the focus keeps the arrows, Home and End for itself. */
  private static String[] keysThatNoListTakes(Step step) {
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
        new Submenu("Samples", Sample.ALL.stream().map(this::opening).toList()),
        SEPARATOR,
        Action.of("shortcuts", "Keyboard Shortcuts", () -> help.showShortcuts(menus())).keys("F1"),
        Action.of("about", "About Batchscope", () -> help.showAbout(Diagnosis.of(renderer))));
  }

  private Action opening(Sample sample) {
    return Action.of(sample.name(), sample.title(), () -> workspace.open(sample));
  }

  private Action navigating(String id, String text, Consumer<Navigation> effect) {
    return onDocument(id, text, document -> effect.accept(document.navigation()));
  }

  private Action onDocument(String id, String text, Consumer<Document> effect) {
    return onDocument(workspace, id, text, effect);
  }

  static Action onDocument(Workspace workspace, String id, String text, Consumer<Document> effect) {
    return Action.of(id, text, () -> effect.accept(workspace.document().get()))
        .enabledWhen(workspace.document().isNotNull());
  }
}
