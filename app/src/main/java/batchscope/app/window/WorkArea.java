package batchscope.app.window;

import atlantafx.base.theme.Styles;
import batchscope.app.animate.AnimatePane;
import batchscope.app.assets.AssetDrops;
import batchscope.app.assets.AssetLibrary;
import batchscope.app.device.DeviceMenu;
import batchscope.app.device.ScreenGuides;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.editor.Editor;
import batchscope.app.editor.EditorActions;
import batchscope.app.editor.EditorTool;
import batchscope.app.editor.canvas.EditLayer;
import batchscope.app.properties.PropertiesTab;
import batchscope.app.suggestion.SuggestionsModel;
import batchscope.app.suggestion.SuggestionsPane;
import batchscope.app.timeline.PlaybackController;
import batchscope.app.timeline.TimelineBar;
import batchscope.app.tree.GameTree;
import batchscope.app.tree.NestedScenes;
import batchscope.app.tree.SceneTree;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import batchscope.inspector.analysis.overlay.Overlay;
import batchscope.inspector.control.Controls;
import batchscope.inspector.pane.InspectorTabs;
import batchscope.inspector.pane.command.CommandPane;
import batchscope.inspector.pane.stepper.StepperBar;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/**
 * The viewport and the docks around it, as the chosen workspace arranges them. The docks outlast
 * documents, so that sizes and chosen tabs stay as they were; the panes in them are made anew for
 * each.
 */
final class WorkArea extends StackPane {
  /** A dock's tabs and a few lines below them. */
  private static final double LEAST_DOCK_HEIGHT = 80;

  private final Workspace workspace;
  private final Viewport viewport;
  private final RenderThread renderer;
  private final EditorActions editorActions;
  private final SuggestionsModel suggestions;
  private final Tab sceneTab = tab("scene", "Scene");
  private final Tab projectTab = tab("project", "Project");
  private Runnable showOverview = () -> {};
  private final Tab commandTab = tab("command", "Command");
  private final TabPane left = dock(sceneTab);
  private final TabPane right;
  private final PaneFocus focus = new PaneFocus(this, this::panes);
  private final BorderPane below = new BorderPane();
  private final PlaybackController playback;
  private final TimelineBar timeline;
  private final DeviceMenu devices;
  private final NestedScenes nestedScenes;
  private final ModeSwitch modes;
  private final AnimatePane animate;
  private final ModeLayouts layouts;
  private final PauseTransition treeDelay = new PauseTransition(Duration.millis(100));
  private @Nullable InspectorTabs inspectorTabs;
  private Subscription profiling = Subscription.EMPTY;
  private Subscription sceneChanges = Subscription.EMPTY;
  private @Nullable Path projectFile;

  WorkArea(
      Workspace workspace,
      Viewport viewport,
      RenderThread renderer,
      SuggestionsModel suggestions,
      DesignTools tools,
      Node documentTabs) {
    this.workspace = workspace;
    this.viewport = viewport;
    this.renderer = renderer;
    this.suggestions = suggestions;
    playback = new PlaybackController(workspace.document());
    timeline = new TimelineBar(playback);
    devices = tools.devices();
    viewport
        .overlay()
        .getChildren()
        .add(0, new ScreenGuides(workspace.document(), viewport, renderer));
    AssetLibrary library = tools.library();
    Editor editor = new Editor(workspace);
    nestedScenes = tools.nestedScenes(editor);
    AssetDrops drops = new AssetDrops(workspace, viewport, editor);
    drops.acceptOnTree(left, sceneTab);
    left.getTabs().add(tools.assetsTab(drops::add));
    right = dock(commandTab, new PropertiesTab(workspace.document(), library));
    BorderPane middle = new BorderPane(viewport);
    viewport
        .focusedProperty()
        .subscribe(focused -> documentTabs.pseudoClassStateChanged(PaneFocus.KEYBOARD, focused));
    editorActions = new EditorActions(editor, middle);
    editor
        .tool()
        .map(EditorTool::edits)
        .subscribe((before, edits) -> right.getSelectionModel().select(edits ? 1 : 0));
    middle.setTop(documentTabs);
    renderer
        .failure()
        .subscribe(
            failure ->
                middle.setCenter(failure == null ? viewport : EmptyStates.withoutOpenGl(failure)));
    modes = new ModeSwitch(editor, playback);
    animate = new AnimatePane(editor, playback, viewport, renderer);
    layouts = new ModeLayouts(middle, left, right, below, animate);
    modes.mode().subscribe(mode -> getChildren().setAll(layouts.arrange(mode)));
    modes.mode().subscribe((before, after) -> viewport.requestFocus());
    setMinSize(700, 380);
    workspace.document().subscribe(this::showDocument);
    // This is added last, because the handles are placed by the viewport's updated pan and zoom.
    EditLayer.install(editorActions, viewport);
    workspace.project().subscribe(this::showProject);
    workspace
        .documents()
        .addListener(
            (ListChangeListener<Document>)
                change -> {
                  while (change.next()) {
                    if (change.wasRemoved()) {
                      renderer.release();
                    }
                  }
                });
  }

  void setOnOverview(Runnable show) {
    showOverview = show;
  }

  List<ProportionalSplit> splits() {
    return layouts.splits();
  }

  AnimatePane animate() {
    return animate;
  }

  ModeSwitch modes() {
    return modes;
  }

  /** Brings forward one of the tabs below the viewport. */
  void choose(String inspectorTab) {
    if (inspectorTabs != null) {
      modes.mode().set(WindowMode.DEBUG);
      inspectorTabs.choose(inspectorTab);
    }
  }

  /** Like {@link #choose}, and gives that tab the keyboard. */
  void enter(String inspectorTab) {
    choose(inspectorTab);
    Optional.ofNullable(inspectorTabs).ifPresent(Node::requestFocus);
  }

  PaneFocus focus() {
    return focus;
  }

  private List<Node> panes() {
    if (inspectorTabs == null) {
      return List.of(left);
    }
    return switch (modes.mode().get()) {
      case DEBUG -> List.of(left, viewport, right, inspectorTabs);
      case DESIGN -> List.of(viewport, left, right);
      case ANIMATE -> List.of(viewport, animate.sheet(), left, right);
    };
  }

  /** Shows the history of the pixel under the mouse, leaving the selection as it is. */
  void tracePixel() {
    viewport.choosePixelUnderMouse();
    choose("pixel");
  }

  DeviceMenu devices() {
    return devices;
  }

  PlaybackController playback() {
    return playback;
  }

  EditorActions editorActions() {
    return editorActions;
  }

  ObjectProperty<Overlay> overlay() {
    return viewport.look();
  }

  private void showDocument(@Nullable Document document) {
    sceneChanges.unsubscribe();
    commandTab.contentProperty().unbind();
    commandTab.setContent(null);
    editorActions.setOutline(null);
    profiling.unsubscribe();
    viewport.setVisible(document != null);
    if (document == null) {
      viewport.clear();
      viewport.marksPixel().unbind();
      sceneTab.setContent(null);

      below.setTop(new VBox(timeline));
      below.setCenter(null);
      sceneChanges = Subscription.EMPTY;
      profiling = Subscription.EMPTY;
      inspectorTabs = null;
      return;
    }
    viewport.show(document.inspection(), document.panZoom());
    sceneChanges =
        document.scene().subscribe(scene -> showTree(scene, document)).and(this::cancelTree);
    DocumentHost host =
        new DocumentHost(document, renderer, new DocumentShaders(document, workspace, renderer));
    if (document.live().isPresent() && document.inspection().frame().game().isEmpty()) {
      // A game that has just been attached opens with the tab that changes its nodes.
      right.getSelectionModel().select(1);
    }
    // Behind the Node tab, the pane would still follow every frame of a drag.
    commandTab
        .contentProperty()
        .bind(
            commandTab
                .selectedProperty()
                .map(inFront -> inFront ? new CommandPane(document.inspection(), host) : null));
    InspectorTabs tabs = new InspectorTabs(document.inspection(), host);
    tabs.add("suggestions", "Suggestions", () -> SuggestionsPane.of(document, suggestions));
    if (inspectorTabs != null) {
      tabs.getSelectionModel().select(inspectorTabs.getSelectionModel().getSelectedIndex());
    }
    tabs.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            tab -> layouts.enlargeInspector(tab != null && "suggestions-tab".equals(tab.getId())));
    tabs.setMinHeight(LEAST_DOCK_HEIGHT);
    inspectorTabs = tabs;
    profiling = FrameProfiler.follow(document.inspection(), renderer, tabs.measurements());
    viewport
        .marksPixel()
        .bind(
            tabs.getSelectionModel()
                .selectedItemProperty()
                .map(tab -> "pixel-tab".equals(tab.getId())));
    below.setTop(new VBox(timeline, new StepperBar(document.inspection())));
    below.setCenter(tabs);
  }

  /**
   * The rows of a large scene take as long as the rest of the window, so they follow its picture.
   */
  private void showTree(@Nullable Scene scene, Document document) {
    cancelTree();
    if (document.inspection().isLarge()) {
      sceneTab.setContent(null);
      editorActions.setOutline(null);
      treeDelay.setOnFinished(event -> sceneTab.setContent(tree(scene, document)));
      treeDelay.play();
    } else {
      sceneTab.setContent(tree(scene, document));
    }
  }

  /** Also lets go of the document, which may have been closed. */
  private void cancelTree() {
    treeDelay.stop();
    treeDelay.setOnFinished(null);
  }

  private Node tree(@Nullable Scene scene, Document document) {
    if (document.live().isPresent()) {
      return new GameTree(document.inspection(), document.live().get().tree());
    }
    if (scene == null && document.inspection().frame().game().isPresent()) {
      return new GameTree(document.inspection(), new SimpleObjectProperty<>());
    }
    if (scene == null) {
      return Controls.emptyState(
          MaterialDesignC.CAMERA_OUTLINE,
          "A capture has no scene",
          "Its commands are in the frame list below.");
    }
    SceneTree tree =
        new SceneTree(
            scene,
            document.inspection(),
            editorActions,
            () -> left.getSelectionModel().select(sceneTab),
            nestedScenes);
    editorActions.setOutline(tree);
    return tree;
  }

  private void showProject(@Nullable StudioProject project) {
    if (project == null) {
      return;
    }
    projectTab.setContent(new ProjectPane(project, workspace, () -> showOverview.run()));
    if (projectFile == null) {
      left.getTabs().add(projectTab);
    }
    if (!workspace.projectFile().equals(projectFile)) {
      left.getSelectionModel().select(projectTab);
    }
    projectFile = workspace.projectFile();
  }

  private static Tab tab(String name, String title) {
    Tab tab = new Tab(title);
    tab.setId(name + "-tab");
    return tab;
  }

  private static TabPane dock(Tab... tabs) {
    TabPane dock = Controls.styled(new TabPane(tabs), Styles.DENSE);
    dock.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    dock.setMinSize(120, LEAST_DOCK_HEIGHT);
    return dock;
  }
}
