package batchscope.app.window;

import atlantafx.base.theme.Styles;
import batchscope.app.document.Workspace;
import batchscope.inspector.control.Controls;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** Floats over the top of the window: what is under way, what went wrong, and news. */
final class NotificationBar extends VBox {
  private static final int MOST_LETTERS = 600;

  NotificationBar(Workspace workspace) {
    setId("notices");
    setPickOnBounds(false);
    add("loading", barFor(workspace.progress()), workspace.progress(), "Cancel", workspace::cancel);
    add(
        "publishing",
        barFor(workspace.publishing()),
        workspace.publishing(),
        "Cancel",
        workspace::cancelPublishing);
    add("saving", barFor(workspace.writes().progress()), workspace.writes().progress());
    add(
        "note",
        new FontIcon(MaterialDesignI.INFORMATION_OUTLINE),
        workspace.note(),
        "Dismiss",
        () -> workspace.showNote(null));
    add(
        "failure",
        new FontIcon(MaterialDesignA.ALERT_CIRCLE_OUTLINE),
        workspace.failure(),
        "Dismiss",
        () -> workspace.showFailure(null));
    sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                dismissOnEscape(scene, workspace);
              }
            });
  }

  /** The key goes on to whatever has the focus, which may have something to cancel too. */
  private static void dismissOnEscape(Scene scene, Workspace workspace) {
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            workspace.showNote(null);
            workspace.showFailure(null);
          }
        });
  }

  /** An indeterminate bar keeps JavaFX drawing, so it is one only while it is needed. */
  private static Node barFor(ObservableValue<@Nullable String> activity) {
    ProgressBar bar = Controls.styled(new ProgressBar(), Styles.SMALL);
    bar.progressProperty()
        .bind(activity.map(stage -> ProgressBar.INDETERMINATE_PROGRESS).orElse(0.0));
    return bar;
  }

  private void add(
      String id, Node sign, ObservableValue<@Nullable String> text, String verb, Runnable action) {
    Button button = Controls.styled(new Button(verb), Styles.SMALL);
    button.setId(id + "-button");
    button.setMinWidth(USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    add(id, sign, text).getChildren().add(button);
  }

  private HBox add(String id, Node sign, ObservableValue<@Nullable String> text) {
    Label message = Controls.paragraph("");
    message.setId(id + "-text");
    message.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(message, Priority.ALWAYS);
    HBox notice = Controls.styled(new HBox(sign, message), "notice");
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
    return notice;
  }
}
