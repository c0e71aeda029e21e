package batchscope.app.attach;

import batchscope.app.game.LiveLink;
import batchscope.app.inspection.InspectedFrame;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.text.Formatting;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** A frame that has come from the attached game. */
public final class GameShot {
  private final Frame frame;
  private final List<Problem> problems;
  private final int frameNumber;
  private final int sentBytes;
  private final LocalDateTime time = LocalDateTime.now(ZoneId.systemDefault());
  private final BooleanProperty saved = new SimpleBooleanProperty();

  /** It looks for the frame's problems, which is no work for JavaFX's thread. */
  GameShot(LiveLink.Arrival arrival) {
    frame = arrival.capture().frame();
    problems = new InspectedFrame(frame, arrival.capture().problems()).problems();
    frameNumber = arrival.frame();
    sentBytes = arrival.sentBytes();
  }

  public Frame frame() {
    return frame;
  }

  List<Problem> problems() {
    return problems;
  }

  public GameRecord record() {
    return frame.game().orElseThrow();
  }

  /** How many frames the game had drawn before it. */
  public int frameNumber() {
    return frameNumber;
  }

  public int sentBytes() {
    return sentBytes;
  }

  LocalDateTime time() {
    return time;
  }

  public BooleanProperty saved() {
    return saved;
  }

  /** As in "frame 1,204". */
  public String title() {
    return "frame " + Formatting.whole(frameNumber);
  }

  /** As in "frame 1,204, 58 draws". */
  @Override
  public String toString() {
    return title() + ", " + Formatting.count(frame.drawCount(), "draw");
  }
}
