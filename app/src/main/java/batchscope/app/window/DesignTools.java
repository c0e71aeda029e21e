package batchscope.app.window;

import static java.util.Objects.requireNonNull;

import batchscope.app.assets.AssetItem;
import batchscope.app.assets.AssetLibrary;
import batchscope.app.assets.AssetOrganiser;
import batchscope.app.assets.AssetsTab;
import batchscope.app.device.BackdropMenu;
import batchscope.app.device.DeviceList;
import batchscope.app.device.DeviceMenu;
import batchscope.app.device.RatiosPane;
import batchscope.app.dialog.Dialogs;
import batchscope.app.dialog.ToolWindow;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.editor.Editor;
import batchscope.app.particles.EffectEditor;
import batchscope.app.settings.Settings;
import batchscope.app.tree.NestedScenes;
import batchscope.app.viewport.RenderThread;
import batchscope.inspector.control.Controls;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.node.device.Screen;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.util.Subscription;

/**
 * Puts together the tools of the Design workspace that need dialogs, settings or a window of their
 * own.
 */
final class DesignTools {
  private final Stage owner;
  private final Workspace workspace;
  private final RenderThread renderer;
  private final Dialogs dialogs;
  private final AssetLibrary library;
  private final DeviceMenu devices;

  DesignTools(
      Stage owner, Workspace workspace, RenderThread renderer, Dialogs dialogs, Settings settings) {
    this.owner = owner;
    this.workspace = workspace;
    this.renderer = renderer;
    this.dialogs = dialogs;
    library = new AssetLibrary(workspace.document(), renderer);
    library.onEdit(this::edit);
    devices =
        new DeviceMenu(
            workspace.document(),
            new DeviceList(settings, dialogs),
            new BackdropMenu(workspace.document(), settings, dialogs),
            this::showSideBySide);
  }

  AssetLibrary library() {
    return library;
  }

  DeviceMenu devices() {
    return devices;
  }

  AssetsTab assetsTab(Consumer<AssetItem> onChoice) {
    return new AssetsTab(
        workspace.document(), library, new AssetOrganiser(workspace, library, dialogs), onChoice);
  }

  NestedScenes nestedScenes(Editor editor) {
    return new NestedScenes(workspace, editor, dialogs);
  }

  private void edit(AssetItem asset) {
    if (asset.kind() == AssetItem.Kind.PARTICLES) {
      EffectEditor.open(
          new EffectEditor.Host(workspace, library, renderer, dialogs, this::windowWith),
          asset.path());
    } else {
      Optional.ofNullable(new AssetPath(asset.path()).in(library.root()))
          .ifPresent(workspace::open);
    }
  }

  private void showSideBySide(List<Screen> screens) {
    Document document = requireNonNull(workspace.document().get());
    RatiosPane pane = new RatiosPane(document, screens, renderer);
    Stage window =
        ToolWindow.show(
            owner,
            document.title() + " – Ratios Side by Side",
            new BorderPane(Controls.scrolling(pane)));
    pane.requestFocus();
    Subscription closesWithDocument = workspace.document().subscribe(window::close);
    window.setOnHidden(
        event -> {
          closesWithDocument.unsubscribe();
          pane.dispose();
        });
  }

  /** Unlike a {@link ToolWindow} it is not closed by Esc, which would lose edits. */
  private Stage windowWith(Parent content) {
    Stage window = new Stage();
    window.initOwner(owner);
    window.getIcons().setAll(owner.getIcons());
    window.setScene(new Scene(content, 1200, 700));
    Theme.style(window.getScene());
    return window;
  }
}
