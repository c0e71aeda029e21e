package batchscope.app.properties;

import batchscope.app.assets.AssetLibrary;
import batchscope.app.attach.AttachedGame;
import batchscope.app.attach.pane.TweakPane;
import batchscope.app.document.Document;
import batchscope.app.properties.model.FieldGroup;
import batchscope.inspector.control.Controls;
import batchscope.inspector.pane.command.GameNodePane;
import java.util.HashSet;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The Node tab. It has no pane while it is behind another, and so costs nothing then. */
public final class PropertiesTab extends Tab {
  private final ObservableValue<@Nullable Document> document;
  private final AssetLibrary library;
  private final Set<String> closedGroups = new HashSet<>(FieldGroup.RARE);
  private Subscription following = Subscription.EMPTY;

  public PropertiesTab(ObservableValue<@Nullable Document> document, AssetLibrary library) {
    super("Node");
    this.document = document;
    this.library = library;
    setId("node-tab");
    document.subscribe(unused -> follow());
    selectedProperty().subscribe((before, after) -> follow());
  }

  private void follow() {
    following.unsubscribe();
    following = Subscription.EMPTY;
    Document open = document.getValue();
    if (open == null || !isSelected()) {
      setContent(null);
    } else if (open.live().isPresent()) {
      TweakPane pane = new TweakPane(AttachedGame.of(open).orElseThrow());
      following = pane::dispose;
      setContent(pane);
    } else if (open.inspection().frame().game().isPresent()) {
      setContent(new GameNodePane(open.inspection()));
    } else if (open.scene().get() == null) {
      setContent(
          Controls.emptyState(
              MaterialDesignC.CAMERA_OUTLINE,
              "A capture cannot be edited",
              "Open the scene that it was made from."));
    } else {
      PropertiesPane pane = new PropertiesPane(open, library, closedGroups);
      // Saving in another format changes what can be edited, but not the frame.
      following = open.place().subscribe((before, after) -> pane.refresh()).and(pane::dispose);
      setContent(pane);
    }
  }
}
