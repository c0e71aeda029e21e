package batchscope.app.game;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import batchscope.app.game.MessageChannel.Header;
import batchscope.app.game.MessageChannel.Kind;
import batchscope.app.game.tweak.NodeHandle;
import batchscope.app.game.tweak.Tweak;
import batchscope.app.game.tweak.TweakKind;
import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.GameNode;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The link to an attached game. No call waits for the game, and any thread may make one. Answers
 * come on the link's own threads; once it has ended, they fail with a {@link GameException}.
 */
public final class LiveLink {
  /** Hears from the link's own threads. */
  public interface Listener {
    /** The frames since the last call. It comes about ten times a second. */
    void counted(List<FrameCounts> frames);

    /** The game has stopped drawing. If it goes on, so does {@link #counted}. */
    void fellSilent();

    /** The game has gone, or cannot be understood. It is not called after {@link #close}. */
    void ended(String why);
  }

  /**
   * A capture as it arrived.
   *
   * @param frame the number of frames that the game had drawn before
   * @param sentBytes how much the game had to send for it
   */
  public record Arrival(Capture capture, int frame, int sentBytes) {}

  private static final int COUNT_MILLIS = 100;
  private static final Duration SILENCE = Duration.ofSeconds(2);
  private static final Duration FOR_EVER = Duration.ofDays(365);
  private static final int ANSWERS_LOOK = 1;
  private static final int ANSWERS_TRIGGER = 2;
  private static final byte[] NOTHING = new byte[0];
  private static final ThreadFactory THREADS =
      work -> {
        Thread thread = new Thread(work, "Batchscope: game");
        thread.setDaemon(true);
        return thread;
      };

  private final GameLink link;
  private final MessageChannel channel;
  private final ScheduledExecutorService sender =
      Executors.newSingleThreadScheduledExecutor(THREADS);

  /** The agent drops a link that stops asking, so the reading thread leaves slow work to this. */
  private final ExecutorService decoder = Executors.newSingleThreadExecutor(THREADS);

  private final FrameDeltas deltas = new FrameDeltas();
  private final Deque<CompletableFuture<byte[]>> questions = new ArrayDeque<>();
  private @Nullable CompletableFuture<Arrival> look;
  private @Nullable CompletableFuture<Arrival> nextLook;
  private @Nullable CompletableFuture<Arrival> trigger;
  private @Nullable GameException end;
  private boolean awaitsCounts;
  private boolean silent;
  private boolean accepted;

  private LiveLink(GameLink link) {
    this.link = link;
    channel = link.channel();
  }

  /** Connects, which waits for the game. {@link #start} must follow. */
  public static LiveLink to(ReachableGame game, Duration patience) throws IOException {
    return new LiveLink(game.connect(patience));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // It runs until the sender is shut down.
  public void start(Listener listener) {
    // The first request for counts is what attaches, so it must come before all others.
    askForCounts(listener);
    sender.scheduleWithFixedDelay(
        () -> askForCounts(listener), COUNT_MILLIS, COUNT_MILLIS, MILLISECONDS);
    THREADS.newThread(() -> receiveAll(listener)).start();
  }

  public void setPaused(boolean paused) {
    send(paused ? Kind.PAUSE : Kind.RESUME, NOTHING);
  }

  /** Lets a paused game run for one frame. */
  public void step() {
    send(Kind.STEP, NOTHING);
  }

  /** Captures a frame that begins after all that has been asked so far. */
  public synchronized CompletableFuture<Arrival> look() {
    if (look == null) {
      look = answer();
      send(Kind.LOOK, NOTHING);
      return look;
    }
    if (nextLook == null) {
      nextLook = answer();
    }
    return nextLook;
  }

  /** Captures the first frame with more draws than this, in place of any that is awaited. */
  public synchronized CompletableFuture<Arrival> arm(int draws) {
    disarm();
    trigger = answer();
    send(Kind.CAPTURE, GameLink.startingWith(draws, NOTHING));
    return trigger;
  }

  public synchronized void disarm() {
    if (trigger != null) {
      trigger.cancel(false);
      dropTrigger();
    }
  }

  private synchronized void dropTrigger() {
    trigger = null;
    send(Kind.CAPTURE, GameLink.startingWith(Integer.MAX_VALUE, NOTHING));
  }

  /** The game's nodes as they are now. */
  public CompletableFuture<List<GameNode>> tree() {
    CompletableFuture<List<GameNode>> tree = new CompletableFuture<>();
    return ask(Kind.TREE, NOTHING)
        .thenCompose(
            content -> {
              decode(List.of(tree), () -> Capture.nodesFromAgent(content));
              return tree;
            });
  }

  /** Makes the tweaks in order, between two frames. See {@link TweakMessages#opposites}. */
  public CompletableFuture<List<Optional<Tweak>>> set(List<Tweak> tweaks) {
    return ask(Kind.TWEAKS, TweakMessages.request(tweaks, true))
        .thenApply(answer -> TweakMessages.opposites(tweaks, answer));
  }

  /** The value of each property that the node has. There are none if it has gone. */
  public CompletableFuture<List<Tweak>> read(NodeHandle node) {
    List<Tweak> all =
        Stream.of(TweakKind.values()).map(kind -> new Tweak(node, kind, 0, 0, 0)).toList();
    return ask(Kind.TWEAKS, TweakMessages.request(all, false))
        .thenApply(
            answer ->
                TweakMessages.opposites(all, answer).stream().flatMap(Optional::stream).toList());
  }

  /** The game then runs on as if nobody had attached, but keeps its tweaks. */
  public void close() {
    finish(new GameException("Batchscope has left the game"));
  }

  public synchronized boolean isOpen() {
    return end == null;
  }

  private synchronized <T> CompletableFuture<T> answer() {
    return end == null ? new CompletableFuture<>() : CompletableFuture.failedFuture(end);
  }

  /** The agent answers these in the order of asking. */
  private synchronized CompletableFuture<byte[]> ask(Kind kind, byte[] payload) {
    CompletableFuture<byte[]> answer = answer();
    questions.add(answer);
    send(kind, payload);
    return answer;
  }

  private synchronized void send(Kind kind, byte[] payload) {
    if (end == null) {
      sender.execute(
          () -> {
            try {
              channel.send(kind, payload);
            } catch (IOException ignored) {
              // The reading thread meets the same failure, and reports it.
            }
          });
    }
  }

  private synchronized void askForCounts(Listener listener) {
    if (!awaitsCounts) {
      awaitsCounts = true;
      send(Kind.COUNTS, NOTHING);
    } else if (!silent && end == null && channel.silence().compareTo(SILENCE) > 0) {
      silent = true;
      listener.fellSilent();
    }
  }

  private void receiveAll(Listener listener) {
    GameException failure;
    try {
      while (true) {
        Header header = channel.receiveHeader(FOR_EVER);
        byte[] payload = channel.receive(header.length(), FOR_EVER);
        take(header.kind(), payload, listener);
      }
    } catch (IOException e) {
      failure = link.explain(e);
    } catch (OutOfMemoryError e) {
      failure = outOfMemory();
    }
    if (finish(failure)) {
      listener.ended(String.valueOf(failure.getMessage()));
    }
  }

  private void take(Kind kind, byte[] payload, Listener listener) throws IOException {
    ByteBuffer numbers = ByteBuffer.wrap(payload).order(LITTLE_ENDIAN);
    switch (kind) {
      case COUNTS -> takeCounts(FrameCounts.readAll(numbers), listener);
      case TREE, TWEAKS -> takeQuestion().complete(payload);
      case CHANGES -> takeChanges(numbers);
      case REFUSAL -> takeRefusal(link.refusal(payload));
      default -> throw new ProtocolException();
    }
  }

  private synchronized void takeCounts(List<FrameCounts> frames, Listener listener) {
    awaitsCounts = false;
    silent = false;
    accepted = true;
    listener.counted(frames);
  }

  /** An older agent refuses to be attached to. After that, only a frame can be refused. */
  private synchronized void takeRefusal(GameException refusal) throws GameException {
    if (!accepted) {
      throw refusal;
    }
    takeFrameRequests(ANSWERS_LOOK | ANSWERS_TRIGGER)
        .forEach(request -> request.completeExceptionally(refusal));
  }

  private synchronized CompletableFuture<byte[]> takeQuestion() throws ProtocolException {
    if (questions.isEmpty()) {
      throw new ProtocolException();
    }
    return questions.remove();
  }

  private void takeChanges(ByteBuffer changes) throws ProtocolException {
    if (changes.remaining() < 1 + Integer.BYTES) {
      throw new ProtocolException();
    }
    int answers = changes.get();
    int frame = changes.getInt();
    int sentBytes = changes.limit();
    byte[] content = deltas.next(changes);
    decode(
        takeFrameRequests(answers),
        () -> new Arrival(Capture.fromAgent(content), frame, sentBytes));
  }

  private synchronized List<CompletableFuture<Arrival>> takeFrameRequests(int answers) {
    List<CompletableFuture<Arrival>> answered = new ArrayList<>();
    if ((answers & ANSWERS_LOOK) != 0 && look != null) {
      answered.add(look);
      look = nextLook;
      nextLook = null;
      if (look != null) {
        send(Kind.LOOK, NOTHING);
      }
    }
    if ((answers & ANSWERS_TRIGGER) != 0 && trigger != null) {
      answered.add(trigger);
      // The answer may be to an earlier trigger, in which case the agent still has this one.
      dropTrigger();
    }
    return answered;
  }

  private interface Decoding<T> {
    T run() throws IOException;
  }

  /** What has arrived whole is delivered, even if the game has gone since. */
  private synchronized <T> void decode(List<CompletableFuture<T>> waiting, Decoding<T> decoding) {
    Consumer<Throwable> fail = why -> waiting.forEach(each -> each.completeExceptionally(why));
    if (end != null) {
      fail.accept(end);
      return;
    }
    decoder.execute(
        () -> {
          try {
            T decoded = decoding.run();
            waiting.forEach(each -> each.complete(decoded));
          } catch (IOException e) {
            fail.accept(link.explain(e));
          } catch (OutOfMemoryError e) {
            fail.accept(outOfMemory());
          }
        });
  }

  private static GameException outOfMemory() {
    return new GameException("The frame does not fit in memory. Save and remove some captures.");
  }

  /** Returns false if the link had ended already. */
  private synchronized boolean finish(GameException why) {
    if (end != null) {
      return false;
    }
    end = why;
    Stream.<@Nullable CompletableFuture<?>>concat(
            questions.stream(), Stream.of(look, nextLook, trigger))
        .filter(Objects::nonNull)
        .toList()
        .forEach(request -> request.completeExceptionally(why));
    sender.shutdownNow();
    decoder.shutdown();
    // Closing may wait for adb.
    THREADS.newThread(link::close).start();
    return true;
  }
}
