package batchscope.app.suggestion;

import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.inspector.analysis.shape.Segment;
import batchscope.inspector.pane.control.Channels;
import batchscope.inspector.pane.control.Images;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.optimize.Outcome;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.Image;

/** A frame, made ready off the JavaFX thread to be shown small. */
record Preview(Frame frame, Image image, List<Outline> outlines) {
  private static final int MOST_SIDE = 1024;

  /** More would only cover the picture up. */
  private static final int MOST_OUTLINES = 1000;

  record Outline(int draw, List<Segment> segments) {}

  static Preview of(Outcome outcome) {
    Frame frame = outcome.frame();
    List<Outline> outlines =
        IntStream.range(0, frame.commandCount())
            .filter(command -> frame.drawOf(command) >= 0)
            .filter(command -> frame.state(command).drawsColor())
            .filter(command -> frame.state(command).target() == null)
            .limit(MOST_OUTLINES)
            .mapToObj(c -> new Outline(frame.drawOf(c), new CommandShape(frame, c).outline()))
            .toList();
    return new Preview(
        frame, Images.of(outcome.picture(), true, Channels.RGB, MOST_SIDE), outlines);
  }
}
