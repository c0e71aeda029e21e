package batchscope.renderer.capture;

import batchscope.renderer.file.AtomicFiles;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSnapshot;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * A frame that stands alone.
 *
 * @param problems those that its scene reported, which the frame cannot show by itself
 */
public record Capture(Frame frame, List<Problem> problems) {
  public static final String EXTENSION = ".bscap";

  public Capture {
    problems = List.copyOf(problems);
  }

  /** Whether the file is named like a capture. */
  public static boolean isCapture(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /**
   * Reads a capture. A scene's commands are sorted and batched as for any frame, and a game's stay
   * as they ran.
   *
   * @throws BadCaptureException if it is no capture, cut short, damaged, too large or too new
   */
  public static Capture open(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /** Like {@link #open}, for a capture that is the rest of a stream. */
  public static Capture read(InputStream in) throws IOException {
    return read(CaptureContainer.read(in));
  }

  /** Like {@link #open}, for the bare content that a game's agent sends. */
  public static Capture fromAgent(byte[] content) throws IOException {
    return read(new CaptureContainer.Stored(CaptureContainer.VERSION, content.length, content));
  }

  /** Reads the tree from content that a game's agent sends with nothing but {@code nodes}. */
  public static List<GameNode> nodesFromAgent(byte[] content) throws IOException {
    CaptureContainer.Stored stored =
        new CaptureContainer.Stored(CaptureContainer.VERSION, content.length, content);
    return new GameNodeReader(CaptureMap.read(stored.content()).maps("nodes")).nodes();
  }

  private static Capture read(CaptureContainer.Stored file) throws IOException {
    try {
      return file.version() == CaptureContainer.COMMANDS_VERSION
          ? new CaptureReader(file.content()).read()
          : new GameCaptureReader(CaptureMap.read(file.content()))
              .read(out -> file.packed().writeTo(out));
    } catch (IllegalArgumentException | IllegalStateException refusedByTheRenderer) {
      throw BadCaptureException.damaged(String.valueOf(refusedByTheRenderer.getMessage()));
    }
  }

  /** Replaces {@code file}, or on any failure leaves it as it was. */
  public void save(Path file) throws IOException {
    AtomicFiles.write(file, this::write);
  }

  private void write(OutputStream stream) throws IOException {
    Optional<GameRecord> game = frame.game();
    if (game.isPresent()) {
      game.get().file().writeTo(stream);
    } else {
      CaptureContainer.pack(
              CaptureContainer.COMMANDS_VERSION, out -> CaptureWriter.write(this, out))
          .writeTo(stream);
    }
  }

  /**
   * Saves the next frame that {@code recorder} ends. The recording thread only takes a snapshot;
   * another, which the JVM waits for, compresses and writes it. Any thread may call this.
   *
   * @return completes with {@code file} once that is on disk, or with the reason why it is not
   */
  public static CompletableFuture<Path> saveNextFrame(FrameRecorder recorder, Path file) {
    CompletableFuture<FrameSnapshot> snapshot = new CompletableFuture<>();
    CompletableFuture<Path> saved =
        snapshot.thenApplyAsync(taken -> saveSnapshot(taken, file), Capture::startThread);
    recorder.onNextFrame(frame -> snapshot.complete(frame.snapshot()));
    return saved;
  }

  private static Path saveSnapshot(FrameSnapshot snapshot, Path file) {
    try {
      new Capture(snapshot.toFrame(), List.of()).save(file);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "Batchscope capture");
    thread.setDaemon(false);
    thread.start();
  }
}
