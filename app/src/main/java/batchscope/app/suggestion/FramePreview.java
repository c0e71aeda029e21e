package batchscope.app.suggestion;

import batchscope.inspector.analysis.shape.CommandShape;
import batchscope.inspector.analysis.shape.LineSegment;
import batchscope.inspector.control.FxImages;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.optimize.RenderedScene;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.Image;

/** A frame, made ready off the JavaFX thread to be shown small. */
record FramePreview(Frame frame, Image image, List<Outline> outlines) {
  private static final int MOST_SIDE = 1024;

  /** More would only cover the picture up. */
  private static final int MOST_OUTLINES = 1000;

  record Outline(int draw, List<LineSegment> segments) {}

  static FramePreview of(RenderedScene outcome) {
    Frame frame = outcome.frame();
    List<Outline> outlines =
        IntStream.range(0, frame.commandCount())
            .filter(command -> frame.drawOf(command) >= 0)
            .filter(command -> frame.state(command).drawsColor())
            .filter(command -> frame.state(command).target() == null)
            .limit(MOST_OUTLINES)
            .mapToObj(c -> new Outline(frame.drawOf(c), new CommandShape(frame, c).outline()))
            .toList();
    return new FramePreview(
        frame, FxImages.of(outcome.picture(), true, TextureChannels.RGB, MOST_SIDE), outlines);
  }
}
