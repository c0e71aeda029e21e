package batchscope.inspector.pane;

import atlantafx.base.theme.PrimerDark;
import batchscope.inspector.TestFrames;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.pane.command.CommandPane;
import batchscope.inspector.pane.stepper.StepperBar;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableCell;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** A window with all panes, open on {@link TestFrames#sample}. */
abstract class PaneTest extends ApplicationTest {
  static final int TARGET_COLOR = 0x112233ff;

  final Inspection inspection = new Inspection();
  InspectorTabs tabs;

  @Override
  public void start(Stage stage) {
    FrameHost host =
        new FrameHost() {
          @Override
          public String whyNothingDrawn(long node) {
            return "ghost is hidden.";
          }

          @Override
          public CompletableFuture<Pixels> readTarget(Frame frame, Texture target, int commands) {
            return CompletableFuture.completedFuture(
                Pixels.filled(target.width(), target.height(), TARGET_COLOR));
          }
        };
    if (Application.getUserAgentStylesheet() == null) {
      Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
    }
    inspection.open(TestFrames.sample(), List.of());
    tabs = new InspectorTabs(inspection, host);
    CommandPane command = new CommandPane(inspection, host);
    command.setPrefWidth(300);
    stage.setScene(
        new Scene(
            new BorderPane(tabs, new StepperBar(inspection), command, null, null), 1200, 460));
    stage.show();
  }

  /** Runs on the JavaFX thread, and lays the window out. */
  void act(Runnable action) {
    interact(
        () -> {
          action.run();
          tabs.getScene().getRoot().applyCss();
          tabs.getScene().getRoot().layout();
        });
  }

  /** Clicks without gliding there. */
  void click(Node node) {
    act(() -> {});
    robotContext().getMouseRobot().move(point(node).query());
    robotContext().getClickRobot().clickOn();
  }

  void click(String query) {
    click(lookup(query).<Node>query());
  }

  String text(String query) {
    return lookup(query).queryLabeled().getText();
  }

  /** The text of every visible label within a node. */
  List<String> texts(String query) {
    act(() -> {});
    List<String> texts = new ArrayList<>();
    interact(() -> collect(lookup(query).query(), texts));
    return texts;
  }

  private static void collect(Node node, List<String> texts) {
    if (node.isVisible() && node instanceof Labeled labeled && labeled.getText() != null) {
      texts.add(labeled.getText());
    }
    if (node.isVisible() && node instanceof Parent parent) {
      parent.getChildrenUnmodifiable().forEach(child -> collect(child, texts));
    }
  }

  Node cell(String listId, int row) {
    act(() -> {});
    return from(lookup(listId).<Node>query())
        .lookup(
            (Node node) ->
                node instanceof IndexedCell<?> cell
                    && !(cell instanceof TableCell)
                    && cell.isVisible()
                    && cell.getIndex() == row
                    && cell.getParent().isVisible())
        .query();
  }

  String clipboard() {
    return WaitForAsyncUtils.waitForAsyncFx(5000, () -> Clipboard.getSystemClipboard().getString());
  }
}
