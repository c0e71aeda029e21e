package batchscope.inspector.model;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.control.Controls;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.util.Subscription;

/**
 * A pane that follows an {@link Inspection} while it is in a scene, and costs nothing otherwise.
 */
public abstract class InspectorPane extends BorderPane {
  private static final String STYLESHEET =
      requireNonNull(Controls.class.getResource("inspector.css")).toExternalForm();

  protected final Inspection inspection;
  private Subscription changes = Subscription.EMPTY;

  protected InspectorPane(String id, Inspection inspection) {
    this.inspection = inspection;
    setId(id);
    style(this);
    setMinWidth(0);
    sceneProperty().addListener((property, before, after) -> followScene());
  }

  /** Gives any pane the look of the inspector's. */
  public static void style(Parent pane) {
    pane.getStyleClass().add("inspector-pane");
    pane.getStylesheets().add(STYLESHEET);
  }

  /** A document outlasts its panes, and must not keep those that have left the window. */
  private void followScene() {
    dispose();
    if (getScene() != null) {
      changes = inspection.onChange(this::refreshIfShown);
      refresh();
    }
  }

  /** Lets go of the inspection, for a pane whose window closes around it. */
  public final void dispose() {
    changes.unsubscribe();
  }

  protected final void refreshIfShown() {
    if (getScene() != null) {
      refresh();
    }
  }

  /** Catches up with the inspection, which may have changed in any way or not at all. */
  protected abstract void refresh();
}
