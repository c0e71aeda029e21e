import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** The least that a JavaFX window costs. It closes after its first pulse, as a trial does. */
public final class EmptyWindow {
  public static void main(String[] args) {
    Platform.startup(
        () -> {
          Stage stage = new Stage();
          Scene scene = new Scene(new Pane(), 1280, 800);
          scene.addPostLayoutPulseListener(() -> Platform.runLater(stage::hide));
          stage.setScene(scene);
          stage.show();
        });
  }
}
