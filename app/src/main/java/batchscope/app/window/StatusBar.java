package batchscope.app.window;

import batchscope.app.document.Document;
import batchscope.app.document.LiveSource;
import batchscope.app.document.Workspace;
import batchscope.app.surface.BestSurface;
import batchscope.app.viewport.RenderThread;
import batchscope.app.viewport.Viewport;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The file, the pixel under the mouse, the frame's size, and the surface with its reason. */
final class StatusBar extends HBox {
  StatusBar(Workspace workspace, Viewport viewport, RenderThread renderer) {
    setId("status-bar");
    Label file = new Label();
    file.textProperty().bind(workspace.document().flatMap(Document::place));
    file.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    file.setPrefWidth(0);
    file.setMaxWidth(Double.MAX_VALUE);
    setHgrow(file, Priority.ALWAYS);

    Label pointer = new Label();
    pointer.setId("pointer");
    pointer
        .textProperty()
        .bind(viewport.pointer().map(at -> "x " + (int) at.getX() + "  y " + (int) at.getY()));

    Label size = new Label();
    size.setMinWidth(USE_PREF_SIZE);
    size.textProperty()
        .bind(
            workspace
                .document()
                .flatMap(document -> document.inspection().frameProperty())
                .map(frame -> frame.setup().camera())
                .map(camera -> camera.width() + "×" + camera.height()));

    Label surface = new Label();
    surface.setId("surface");
    surface.textProperty().bind(renderer.surface().choice().map(BestSurface.Choice::toString));
    surface.visibleProperty().bind(renderer.driver().map(driver -> true).orElse(false));
    Tooltip details = new Tooltip();
    details.textProperty().bind(surface.textProperty().concat("\n").concat(renderer.driver()));
    surface.setTooltip(details);
    Label cost = new Label();
    cost.setId("edit-cost");
    cost.setMinWidth(USE_PREF_SIZE);
    cost.textProperty()
        .bind(
            workspace
                .document()
                .flatMap(
                    open -> open.live().map(LiveSource::cost).orElse(open.historyModel().cost())));

    getChildren().addAll(file, cost, pointer, size, surface);
  }
}
