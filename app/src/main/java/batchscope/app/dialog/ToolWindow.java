package batchscope.app.dialog;

import batchscope.inspector.control.Controls;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.Window;

/** A large window of its own over the main one, which Esc closes. */
public final class ToolWindow {
  private static final double SHARE_OF_OWNER = 0.9;

  private ToolWindow() {}

  public static Stage show(Window owner, String title, Parent content) {
    Stage stage = new Stage();
    stage.initOwner(owner);
    stage.setTitle(title);
    if (owner instanceof Stage main) {
      stage.getIcons().setAll(main.getIcons());
    }
    stage.setScene(
        new Scene(content, owner.getWidth() * SHARE_OF_OWNER, owner.getHeight() * SHARE_OF_OWNER));
    stage.getScene().getStylesheets().setAll(owner.getScene().getStylesheets());
    for (String keys : List.of("Esc", "Shortcut+W")) {
      Controls.onKeys(content, KeyCombination.valueOf(keys), stage::close);
    }
    stage.setX(owner.getX() + owner.getWidth() * (1 - SHARE_OF_OWNER) / 2);
    stage.setY(owner.getY() + owner.getHeight() * (1 - SHARE_OF_OWNER) / 2);
    stage.show();
    return stage;
  }
}
