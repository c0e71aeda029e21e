package batchscope.app.window;

import atlantafx.base.theme.Styles;
import batchscope.app.document.Workspace;
import batchscope.inspector.pane.control.Controls;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Floats over the top of the window: what is being opened, and what could not be. */
final class Notices extends VBox {
  private static final int MOST_LETTERS = 600;

  Notices(Workspace workspace) {
    setId("notices");
    setPickOnBounds(false);
    ProgressBar progress = Controls.styled(new ProgressBar(), Styles.SMALL);
    // An indeterminate bar keeps JavaFX drawing, so it is one only while it is needed.
    progress
        .progressProperty()
        .bind(workspace.progress().map(stage -> ProgressBar.INDETERMINATE_PROGRESS).orElse(0.0));
    add("loading", progress, workspace.progress(), "Cancel", workspace::cancel);
    add(
        "failure",
        new FontIcon(MaterialDesignA.ALERT_CIRCLE_OUTLINE),
        workspace.failure(),
        "Dismiss",
        () -> workspace.showFailure(null));
  }

  private void add(
      String id, Node sign, ObservableValue<@Nullable String> text, String verb, Runnable action) {
    Label message = Controls.paragraph("");
    message.setId(id + "-text");
    message.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(message, Priority.ALWAYS);
    Button button = Controls.styled(new Button(verb), Styles.SMALL);
    button.setId(id + "-button");
    button.setMinWidth(USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    HBox notice = Controls.styled(new HBox(sign, message, button), "notice");
    notice.setId(id);
    text.subscribe(
        now -> {
          message.setText(
              now == null || now.length() <= MOST_LETTERS
                  ? now
                  : now.substring(0, MOST_LETTERS) + "…");
          Controls.show(notice, now != null);
        });
    getChildren().add(notice);
  }
}
