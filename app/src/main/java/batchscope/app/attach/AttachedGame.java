package batchscope.app.attach;

import batchscope.app.dialog.Dialogs;
import batchscope.app.document.Document;
import batchscope.app.document.LiveSource;
import batchscope.app.document.Workspace;
import batchscope.app.game.FrameCounts;
import batchscope.app.game.LiveLink;
import batchscope.app.game.ReachableGame;
import batchscope.app.game.tweak.Tweak;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The game behind a live document, through any number of its runs. For JavaFX's thread. */
public final class AttachedGame implements LiveSource {
  /** How the link stands. */
  public enum State {
    ANSWERING,
    /** The game is there, but does not draw. */
    SILENT,
    DETACHED
  }

  private final Document document;
  private final Workspace workspace;
  private final CaptureShelf shelf;
  private final CountHistory counts = new CountHistory();
  private final LiveNodes nodes;
  private final LiveTweaks tweaks;
  private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(State.DETACHED);
  private final ObservableValue<Boolean> attached = state.map(now -> now != State.DETACHED);
  private final BooleanProperty paused = new SimpleBooleanProperty();
  private final BooleanProperty armed = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable Integer> limit = new SimpleObjectProperty<>();
  private ReachableGame game;
  private @Nullable LiveLink link;

  AttachedGame(ReachableGame game, Document document, Workspace workspace, Dialogs dialogs) {
    this.game = game;
    this.document = document;
    this.workspace = workspace;
    shelf = new CaptureShelf(document, workspace, dialogs);
    nodes = new LiveNodes(this, document.inspection());
    tweaks = new LiveTweaks(this, document, workspace::showNote);
    paused.subscribe((before, after) -> followPause());
    armed.subscribe((before, after) -> followTrigger());
    limit.subscribe((before, after) -> followTrigger());
  }

  /** The game of a live document. */
  public static Optional<AttachedGame> of(@Nullable Document document) {
    return Optional.ofNullable(document).flatMap(Document::live).map(AttachedGame.class::cast);
  }

  public Document document() {
    return document;
  }

  /** The game as it was last reached. */
  public ReachableGame game() {
    return game;
  }

  public ReadOnlyObjectProperty<State> state() {
    return state.getReadOnlyProperty();
  }

  public BooleanProperty paused() {
    return paused;
  }

  /** Whether the next frame over the limit is to be captured. That frame switches it off. */
  public BooleanProperty armed() {
    return armed;
  }

  /** The draws that a frame must exceed. Arming without one takes the most of the last frames. */
  public ObjectProperty<@Nullable Integer> limit() {
    return limit;
  }

  public CountHistory counts() {
    return counts;
  }

  public CaptureShelf shelf() {
    return shelf;
  }

  public LiveNodes nodes() {
    return nodes;
  }

  public LiveTweaks tweaks() {
    return tweaks;
  }

  /** Takes over a link that has just been made, to this run of the game or a later one. */
  void begin(ReachableGame reached, LiveLink made) {
    detach();
    if (!reached.equals(game)) {
      shelf.beginRun();
      tweaks.beginRun();
    }
    game = reached;
    link = made;
    counts.clear();
    state.set(State.ANSWERING);
    made.start(new Follower(made));
    refresh();
  }

  /** The game runs on with its tweaks, whose steps wait for a new link to the same run. */
  public void detach() {
    if (link != null) {
      link.close();
      link = null;
      state.set(State.DETACHED);
      paused.set(false);
      armed.set(false);
      nodes.forgetValues();
    }
  }

  /** Pauses a running game, and lets a paused one run for a frame. */
  public void step() {
    if (paused.get() && link != null) {
      link.step();
      refresh();
    } else {
      paused.set(link != null);
    }
  }

  public void captureNow() {
    ask(live -> live.look().thenApply(GameShot::new), this::keep);
  }

  @Override
  public void refresh() {
    look(shot -> {}, () -> {});
  }

  void look(Consumer<GameShot> then, Runnable otherwise) {
    ask(
        live -> live.look().thenApply(GameShot::new),
        shot -> {
          shelf.showLive(shot);
          nodes.show(shot.record().nodes());
          then.accept(shot);
        },
        otherwise);
  }

  private void keep(GameShot shot) {
    shelf.keep(shot);
    nodes.show(shot.record().nodes());
  }

  private void followPause() {
    if (link != null) {
      link.setPaused(paused.get());
      if (paused.get()) {
        refresh();
      }
    }
  }

  private void followTrigger() {
    Integer draws = limit.get();
    if (link == null) {
      return;
    }
    if (!armed.get()) {
      link.disarm();
    } else if (draws == null) {
      int lately = 120;
      limit.set(counts.worst(CountSeries.DRAWS, 0, lately).map(FrameCounts::draws).orElse(0));
    } else {
      ask(
          live -> live.arm(draws).thenApply(GameShot::new),
          shot -> {
            armed.set(false);
            keep(shot);
          },
          () -> armed.set(false));
    }
  }

  <T> void ask(Function<LiveLink, CompletableFuture<T>> request, Consumer<T> then) {
    ask(request, then, () -> {});
  }

  /** One of the last two follows on JavaFX's thread, unless the request is withdrawn. */
  @SuppressWarnings("FutureReturnValueIgnored") // The handler takes both outcomes.
  <T> void ask(
      Function<LiveLink, CompletableFuture<T>> request, Consumer<T> then, Runnable otherwise) {
    LiveLink asked = link;
    if (asked == null) {
      otherwise.run();
      return;
    }
    request
        .apply(asked)
        .whenComplete(
            (answer, failure) ->
                Platform.runLater(
                    () -> {
                      if (failure == null) {
                        then.accept(answer);
                      } else {
                        fail(
                            asked,
                            failure instanceof CompletionException
                                ? Objects.requireNonNull(failure.getCause())
                                : failure,
                            otherwise);
                      }
                    }));
  }

  private void fail(LiveLink asked, Throwable failure, Runnable otherwise) {
    if (!(failure instanceof CancellationException)) {
      // The end of the link has a message of its own.
      if (asked.isOpen()) {
        workspace.showFailure(failure.getMessage());
      }
      otherwise.run();
    }
  }

  @Override
  public ObservableValue<Boolean> attached() {
    return attached;
  }

  @Override
  public List<Frame> capturedFrames() {
    return shelf.captures().stream().map(GameShot::frame).toList();
  }

  @Override
  public CompletableFuture<Integer> tweak(String name, List<Tweak> changes) {
    return tweaks.make(name, changes);
  }

  @Override
  public ObservableValue<@Nullable List<GameNode>> tree() {
    return shelf
        .chosen()
        .isNull()
        .and(state.isNotEqualTo(State.DETACHED))
        .flatMap(follows -> follows ? nodes.tree() : null);
  }

  @Override
  public ObservableValue<String> cost() {
    return tweaks.effect();
  }

  @Override
  public Optional<String> frameTitle() {
    return shelf.shown().map(GameShot::title);
  }

  @Override
  public void markSaved(Frame frame) {
    shelf.markSaved(frame);
  }

  @Override
  public void confirmClosing(Runnable ifConfirmed) {
    shelf.confirmClosing(ifConfirmed);
  }

  /** Brings a link's news to JavaFX's thread, for as long as that link is the game's. */
  private final class Follower implements LiveLink.Listener {
    private final LiveLink followed;

    Follower(LiveLink followed) {
      this.followed = followed;
    }

    @Override
    public void counted(List<FrameCounts> frames) {
      later(
          () -> {
            state.set(State.ANSWERING);
            counts.add(frames);
            if (document.equals(workspace.document().get()) && shelf.chosen().get() == null) {
              nodes.listIfDue();
            }
          });
    }

    @Override
    public void fellSilent() {
      later(() -> state.set(State.SILENT));
    }

    @Override
    public void ended(String why) {
      later(
          () -> {
            detach();
            workspace.showNote(why);
          });
    }

    private void later(Runnable news) {
      Platform.runLater(
          () -> {
            if (followed.equals(link)) {
              news.run();
            }
          });
    }
  }
}
