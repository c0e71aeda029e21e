package batchscope.inspector.pane;

import atlantafx.base.theme.Styles;
import batchscope.inspector.analysis.problem.ProblemGroup;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.GlMeasurements;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.pane.command.GeometryPane;
import batchscope.inspector.pane.command.ShaderPane;
import batchscope.inspector.pane.list.FrameList;
import batchscope.inspector.pane.list.ProblemsPane;
import batchscope.inspector.pane.pixel.PixelHistoryPane;
import batchscope.inspector.pane.stepper.StepAction;
import batchscope.inspector.pane.texture.TexturesPane;
import batchscope.inspector.pane.why.WhyPane;
import batchscope.renderer.text.Formatting;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The tabs below the viewport. A pane is made when first chosen, and rests while another is. */
public final class InspectorTabs extends TabPane {
  private final GlMeasurements measurements = new GlMeasurements();

  public InspectorTabs(Inspection inspection, FrameHost host) {
    setId("inspector-tabs");
    getStyleClass().add(Styles.DENSE);
    setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
    addEventFilter(KeyEvent.KEY_PRESSED, event -> step(event, inspection));
    add("frame", "Frame", () -> new FrameList(inspection, measurements));
    add("why", "Why", () -> new WhyPane(inspection, host));
    Tab problems = add("problems", "Problems", () -> new ProblemsPane(inspection));
    problems
        .textProperty()
        .bind(
            inspection
                .problemsProperty()
                .map(
                    all ->
                        all.isEmpty()
                            ? "Problems"
                            : "Problems (" + Formatting.whole(ProblemGroup.of(all).size()) + ")"));
    add("textures", "Textures", () -> new TexturesPane(inspection, host));
    add("geometry", "Geometry", () -> new GeometryPane(inspection));
    add("pixel", "Pixel history", () -> new PixelHistoryPane(inspection, host));
    add("shaders", "Shaders", () -> new ShaderPane(inspection, host));
  }

  /** Left and Right keep stepping after a click on a tab or a row. Ctrl+Tab changes the tab. */
  private void step(KeyEvent event, Inspection inspection) {
    boolean inRows =
        event.getTarget() instanceof ListView || event.getTarget() instanceof TableView;
    if ((inRows || equals(event.getTarget())) && event.getCode().isArrowKey()) {
      for (StepAction step : StepAction.values()) {
        if (KeyCombination.valueOf(step.keys()).match(event)) {
          step.take(inspection);
          event.consume();
        }
      }
    }
  }

  /** Adds a tab with the ID {@code name-tab}. Its pane is in the scene only while it is chosen. */
  public Tab add(String name, String title, Supplier<? extends Node> maker) {
    Tab tab = new Tab(title);
    tab.setId(name + "-tab");
    tab.selectedProperty()
        .addListener(
            (property, before, chosen) -> {
              if (chosen && tab.getUserData() == null) {
                tab.setUserData(maker.get());
              }
              tab.setContent(chosen ? (Node) tab.getUserData() : null);
            });
    getTabs().add(tab);
    return tab;
  }

  /** Brings forward the tab that was added under {@code name}. */
  public void choose(String name) {
    getSelectionModel()
        .select(
            getTabs().stream()
                .filter(tab -> (name + "-tab").equals(tab.getId()))
                .findFirst()
                .orElseThrow());
  }

  /** Where times and overdraw are handed in for the frame list. */
  public GlMeasurements measurements() {
    return measurements;
  }
}
