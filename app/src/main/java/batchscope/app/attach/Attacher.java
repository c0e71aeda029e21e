package batchscope.app.attach;

import batchscope.app.dialog.Dialogs;
import batchscope.app.document.Document;
import batchscope.app.document.Workspace;
import batchscope.app.game.ForwardedGame;
import batchscope.app.game.GameFinder;
import batchscope.app.game.LiveLink;
import batchscope.app.game.ReachableGame;
import batchscope.renderer.progress.Progress;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import org.jspecify.annotations.Nullable;

/** Attaches the window to games. A game has one document, whichever of its runs it is. */
public final class Attacher {
  /** A game answers only once it draws, which may be after it has loaded for a while. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final int SEARCH_MILLIS = 500;

  private final Workspace workspace;
  private final Dialogs dialogs;

  private record Reached(ReachableGame game, LiveLink link) {}

  public Attacher(Workspace workspace, Dialogs dialogs) {
    this.workspace = workspace;
    this.dialogs = dialogs;
    workspace
        .documents()
        .addListener(
            (ListChangeListener<Document>)
                change -> {
                  while (change.next()) {
                    change
                        .getRemoved()
                        .forEach(closed -> AttachedGame.of(closed).ifPresent(AttachedGame::detach));
                  }
                });
  }

  public void attach(ReachableGame game) {
    Optional<AttachedGame> already =
        games().filter(open -> open.attached().getValue() && open.game().equals(game)).findFirst();
    if (already.isPresent()) {
      workspace.select(already.get().document());
    } else {
      workspace.load(
          game.name(), progress -> reach(game, progress), reached -> begin(reached, null));
    }
  }

  /** Attaches to the same program, and waits for it to start if it has not. */
  public void attachAgain(AttachedGame open) {
    ReachableGame last = open.game();
    workspace.showNote(null);
    workspace.load(
        last.name(),
        progress -> reach(awaitRunOf(last, progress), progress),
        reached -> begin(reached, open));
  }

  private static ReachableGame awaitRunOf(ReachableGame last, Progress progress)
      throws IOException, InterruptedException {
    if (last instanceof ForwardedGame) {
      return last;
    }
    GameFinder finder = GameFinder.ofThisUser();
    while (true) {
      Optional<ReachableGame> found = finder.findAgain(last);
      if (found.isPresent()) {
        return found.get();
      }
      progress.step("Waiting for " + last.name() + " to start");
      Thread.sleep(SEARCH_MILLIS);
    }
  }

  private static Reached reach(ReachableGame game, Progress progress) throws IOException {
    progress.step("Attaching to " + game.name());
    LiveLink link = LiveLink.to(game, PATIENCE);
    if (Thread.currentThread().isInterrupted()) {
      link.close();
      throw new InterruptedIOException();
    }
    return new Reached(game, link);
  }

  private void begin(Reached reached, @Nullable AttachedGame wanted) {
    ReachableGame game = reached.game;
    AttachedGame target =
        games()
            .filter(open -> wanted == null || open.equals(wanted))
            .filter(open -> !open.attached().getValue() && open.game().isSameProgramAs(game))
            .findFirst()
            .orElseGet(() -> open(game));
    workspace.select(target.document());
    target.begin(game, reached.link);
  }

  private AttachedGame open(ReachableGame game) {
    Document document =
        Document.live(game.name(), made -> new AttachedGame(game, made, workspace, dialogs));
    workspace.add(document);
    return AttachedGame.of(document).orElseThrow();
  }

  private Stream<AttachedGame> games() {
    return workspace.documents().stream().flatMap(open -> AttachedGame.of(open).stream());
  }
}
