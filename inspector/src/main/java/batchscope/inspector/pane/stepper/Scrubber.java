package batchscope.inspector.pane.stepper;

import batchscope.inspector.analysis.BatchColors;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.control.Controls;
import batchscope.inspector.model.Inspection;
import batchscope.renderer.frame.Frame;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The frame from left to right, one coloured segment a batch. Dragging selects commands. */
final class Scrubber extends Region {
  private static final double HEIGHT = 26;
  private static final double INSET = 4;
  private static final double NOT_YET_DRAWN = 0.3;
  private static final double DIGIT_WIDTH = 8;
  private static final double LEAST_WIDTH_WITH_GAP = 4;
  private static final Color NO_DRAW = Color.gray(0.55);

  private final Inspection inspection;
  private final Canvas canvas = new Canvas();
  private final Region thumb = Controls.styled(new Region(), "scrubber-thumb");

  Scrubber(Inspection inspection) {
    this.inspection = inspection;
    setId("scrubber");
    getStyleClass().add("scrubber");
    setMinSize(0, HEIGHT);
    setPrefSize(0, HEIGHT);
    setFocusTraversable(true);
    canvas.setManaged(false);
    thumb.setManaged(false);
    getChildren().addAll(canvas, thumb);
    setOnMousePressed(this::scrub);
    setOnMouseDragged(this::scrub);
    Tooltip tooltip = new Tooltip();
    Tooltip.install(this, tooltip);
    setOnMouseMoved(event -> tooltip.setText(describe(commandAt(event.getX()))));
  }

  private void scrub(MouseEvent event) {
    requestFocus();
    inspection.selectCommand(commandAt(event.getX()));
  }

  private String describe(int command) {
    if (command == Inspection.NONE) {
      return "";
    }
    int draw = inspection.frame().drawOf(command);
    return new FrameCommand(inspection.frame(), command).label()
        + (draw < 0 ? "" : ", batch " + draw);
  }

  private int commandAt(double x) {
    int count = inspection.frame().commandCount();
    return Math.min(count - 1, Math.max(0, (int) (x / getWidth() * count)));
  }

  private double xOf(int command) {
    return Math.floor(getWidth() * command / inspection.frame().commandCount());
  }

  @Override
  protected void layoutChildren() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    paint(canvas.getGraphicsContext2D(), inspection.frame());
    int command = inspection.command();
    thumb.setVisible(command != Inspection.NONE);
    if (thumb.isVisible()) {
      double width = Math.max(6, xOf(command + 1) - xOf(command) + 3);
      thumb.resizeRelocate(xOf(command) - 2, INSET - 2, width, getHeight() - 2 * INSET + 4);
    }
  }

  /** Takes at most one step a pixel, however many batches there are. */
  private void paint(GraphicsContext graphics, Frame frame) {
    graphics.clearRect(0, 0, getWidth(), getHeight());
    graphics.setFont(Font.font(11));

    graphics.setTextBaseline(VPos.CENTER);
    for (int command = 0; command < frame.commandCount() && getWidth() >= 1; ) {
      int draw = frame.drawOf(command);
      double left = xOf(command);
      int end = Math.max(draw < 0 ? command + 1 : frame.drawEnd(draw), commandAt(left + 1));
      double width = Math.max(1, xOf(end) - left);
      segment(graphics, draw, left, width < LEAST_WIDTH_WITH_GAP ? width : width - 1);
      command = end;
    }
  }

  private void segment(GraphicsContext graphics, int draw, double left, double width) {
    double top = draw < 0 ? getHeight() / 2 - 2 : INSET;
    double height = getHeight() - 2 * top;
    double drawn = Math.max(0, Math.min(width, xOf(inspection.drawnCount()) - left));
    Color color = draw < 0 ? NO_DRAW : Controls.color(BatchColors.of(draw));
    graphics.setFill(color);
    graphics.fillRect(left, top, drawn, height);
    graphics.setFill(color.deriveColor(0, 1, 1, NOT_YET_DRAWN));
    graphics.fillRect(left + drawn, top, width - drawn, height);
    String number = Integer.toString(draw);
    if (draw >= 0 && width > INSET + DIGIT_WIDTH * number.length()) {
      graphics.setFill(drawn > INSET + DIGIT_WIDTH / 2 ? Controls.color(BatchColors.INK) : NO_DRAW);
      graphics.fillText(number, left + INSET, getHeight() / 2);
    }
  }
}
