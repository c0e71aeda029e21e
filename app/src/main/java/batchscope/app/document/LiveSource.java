package batchscope.app.document;

import batchscope.app.game.tweak.Tweak;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The running game behind a document, which has no file. For JavaFX's thread. */
public interface LiveSource {
  /** Whether the game is still there to take tweaks. */
  ObservableValue<Boolean> attached();

  /** The frames that the user has captured from it, oldest first. */
  List<Frame> capturedFrames();

  /**
   * Changes nodes in the game, as one step of the document's history. The document then shows the
   * game's next frame. Nodes that have left the game are skipped, and the user is told.
   *
   * @param name follows "Undo" in the menu
   * @return how many of the tweaks were made, once the document shows that frame. It completes on
   *     JavaFX's thread, with 0 if the game has gone
   */
  CompletableFuture<Integer> tweak(String name, List<Tweak> tweaks);

  /** The game's nodes as they are now, or null while the document shows an earlier capture. */
  ObservableValue<@Nullable List<GameNode>> tree();

  /** What the last tweak did, as in "22 → 19 draws". */
  ObservableValue<String> cost();

  /** What to call the frame on show, as in "frame 1,204". Empty before the first has come. */
  Optional<String> frameTitle();

  /** Shows the game's next frame, without keeping it. */
  void refresh();

  /** Hears that a frame has been written to a file. */
  void markSaved(Frame frame);

  /** Asks about the captures that closing would lose. */
  void confirmClosing(Runnable ifConfirmed);
}
