package batchscope.app.animate;

import static batchscope.app.animate.DopeSheetGeometry.NAMES;
import static batchscope.app.animate.DopeSheetGeometry.ROW;

import batchscope.app.animate.DopeSheetPalette.Role;
import batchscope.inspector.control.Controls;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.text.Font;

/** The keys by node and property, under a ruler. It is painted, at most once for each pulse. */
final class DopeSheet extends Pane {
  private static final double BAR = 9;
  private static final Font FONT = Font.font(11.5);

  final DopeSheetGeometry geometry = new DopeSheetGeometry();
  final KeyCommands commands;
  private final DopeSheetModel model;
  private final DopeSheetInput input;
  private final Canvas canvas = new Canvas();
  private final DopeSheetPalette palette = new DopeSheetPalette(this::requestLayout);
  private final ScrollBar across = new ScrollBar();
  private final ScrollBar down = new ScrollBar();
  private final Label advice = Controls.paragraph("", "advice");
  private boolean fitted;

  DopeSheet(DopeSheetModel model, KeyCommands commands) {
    this.model = model;
    this.commands = commands;
    setId("dope-sheet");
    setFocusTraversable(true);
    setAccessibleText("Dope sheet");
    setMinSize(NAMES + 100, 120);
    setPrefSize(NAMES + 100, 120);
    down.setOrientation(Orientation.VERTICAL);
    across.valueProperty().bindBidirectional(geometry.scrollX);
    down.valueProperty().bindBidirectional(geometry.scrollY);
    advice.setMouseTransparent(true);
    getChildren().addAll(palette, canvas, across, down, advice);
    getChildren().forEach(child -> child.setManaged(false));
    input = new DopeSheetInput(model, geometry, commands, this);
    input.install(canvas);

    model.timeline.subscribe(() -> geometry.arrange(model.timeline.get().animations()));
    model.document.subscribe(open -> fitted = false);
    model.nodes.subscribe((before, after) -> revealSelection());
    model.playback.frame().subscribe((before, frame) -> followPlayhead());
    // Only a property that has been read tells of its next change, and painting reads them all.
    Stream.<Observable>of(
            model.timeline,
            model.rows,
            model.keys,
            model.nodes,
            model.playback.frame(),
            model.playback.clip(),
            model.playback.curve(),
            geometry.frameWidth,
            geometry.scrollX,
            geometry.scrollY)
        .forEach(each -> each.subscribe(this::requestLayout));
  }

  private void followPlayhead() {
    if (fitted && input.drag().isEmpty()) {
      geometry.revealFrame(model.frame());
    }
  }

  /** For a selection that was made elsewhere. */
  private void revealSelection() {
    List<DopeSheetRow> rows = model.rows.get();
    if (!isFocused()) {
      IntStream.range(0, rows.size())
          .filter(i -> model.nodes.get().contains(rows.get(i).node().id()))
          .findFirst()
          .ifPresent(geometry::revealRow);
    }
  }

  void fit() {
    geometry.fit(model.timeline.get().duration());
  }

  void zoom(double factor) {
    geometry.zoom(factor, Math.max(NAMES, Math.min(geometry.width, geometry.xOf(model.frame()))));
  }

  @Override
  protected void layoutChildren() {
    geometry.width = getWidth();
    geometry.height = getHeight();
    if (!fitted && getWidth() > getMinWidth()) {
      fitted = true;
      fit();
    }
    placeScrollBars();
    advise();
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    paint(canvas.getGraphicsContext2D());
  }

  private void placeScrollBars() {
    double wide = getWidth() - NAMES;
    double high = getHeight() - geometry.rowsTop();
    double frames = geometry.xOf(model.timeline.get().duration()) + geometry.scrollX.get() - NAMES;
    double rows = model.rows.get().size() * ROW + BAR;
    // Time has no end, since keys can be set anywhere. The rows have.
    extend(across, Math.max(frames + 2 * ROW - wide, geometry.scrollX.get()), wide);
    extend(down, Math.max(0, rows - high), high);
    geometry.scrollY.set(Math.min(geometry.scrollY.get(), down.getMax()));
    across.resizeRelocate(NAMES, getHeight() - BAR, wide - BAR, BAR);
    down.resizeRelocate(getWidth() - BAR, geometry.rowsTop(), BAR, high - BAR);
  }

  private static void extend(ScrollBar bar, double most, double inView) {
    bar.setVisible(most > 0);
    bar.setMax(most);
    bar.setVisibleAmount(most * inView / (most + inView));
    bar.setUnitIncrement(ROW);
    bar.setBlockIncrement(inView);
  }

  private void advise() {
    advice.setVisible(model.timeline.get().tracks().isEmpty());
    advice.setText(
        model.scene().isEmpty()
            ? "Open a scene to animate it."
            : "Nothing is animated yet. Move the playhead, and then drag a node or change one of its properties.");
    double top = geometry.rowsTop() + ROW;
    advice.resizeRelocate(NAMES, top, getWidth() - NAMES, getHeight() - top);
  }

  private void paint(GraphicsContext pen) {
    // Clearing all of a canvas drops the commands that it has not run yet.
    pen.clearRect(0, 0, getWidth(), getHeight());
    pen.setFill(palette.of(Role.GROUND));
    pen.fillRect(0, 0, getWidth(), getHeight());
    pen.setFont(FONT);
    pen.setTextBaseline(VPos.CENTER);
    RowPainter rows = new RowPainter(pen, palette, geometry, model);
    rows.paintKeys();
    RangeHandles.around(model, geometry).ifPresent(handles -> handles.paint(pen, palette));
    input.drag().ifPresent(drag -> drag.paint(pen, palette));
    RulerPainter ruler = new RulerPainter(pen, palette, geometry, model);
    ruler.paint();
    rows.paintNames();
    ruler.paintHeadings();
  }
}
