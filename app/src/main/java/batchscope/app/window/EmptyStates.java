package batchscope.app.window;

import atlantafx.base.theme.Styles;
import batchscope.app.action.ActionControls;
import batchscope.app.action.UiAction;
import batchscope.inspector.control.Controls;
import batchscope.renderer.context.GlUnavailableException;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** What the window shows where it has no picture. */
final class EmptyStates {
  private EmptyStates() {}

  static Node welcome(List<UiAction> ways) {
    HBox buttons = Controls.styled(new HBox(), "choices");
    ways.forEach(way -> buttons.getChildren().add(ActionControls.textButton(way)));
    buttons.getChildren().get(0).getStyleClass().add(Styles.ACCENT);
    return page(
        "welcome",
        MaterialDesignL.LAYERS_TRIPLE_OUTLINE,
        "Open a scene to see its draw calls",
        Controls.paragraph(
            "Drop a scene, a capture or a Cocos Studio project here.", Controls.MUTED),
        buttons);
  }

  static Node withoutOpenGl(Exception failure) {
    String reason = failure.toString();
    String remedy = "Update your graphics driver.";
    if (failure instanceof GlUnavailableException unavailable) {
      reason = unavailable.reason();
      remedy = unavailable.remedy();
    }
    String advice = remedy;
    Button copy = Controls.styled(new Button("Copy this advice"), Styles.SMALL);
    copy.setOnAction(event -> Controls.copy(advice));
    return page(
        "no-opengl",
        MaterialDesignM.MONITOR_OFF,
        "The picture needs OpenGL 3.3",
        Controls.paragraph("It is not available, because " + reason + ".", Controls.MUTED),
        Controls.paragraph(remedy),
        Controls.paragraph("Batches, commands and problems are shown without it.", Controls.MUTED),
        copy);
  }

  private static Node page(String id, Ikon icon, String title, Node... content) {
    VBox page = new VBox(new FontIcon(icon), Controls.paragraph(title, "title"));
    page.getChildren().addAll(content);
    page.setId(id);
    page.setMinSize(0, 0);
    return Controls.styled(page, "page");
  }
}
