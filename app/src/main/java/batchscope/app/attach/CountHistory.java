package batchscope.app.attach;

import batchscope.app.game.FrameCounts;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The counts of a game's last frames. It takes the same memory however long the game runs. */
public final class CountHistory {
  /** Five minutes, at 60 frames a second. */
  public static final int CAPACITY = 18_000;

  private final FrameCounts[] ring = new FrameCounts[CAPACITY];
  private final ReadOnlyObjectWrapper<@Nullable FrameCounts> latest = new ReadOnlyObjectWrapper<>();
  private int next;
  private int size;

  /** A paused game's frames only repeat, so they change the latest counts and not the history. */
  public void add(List<FrameCounts> frames) {
    for (FrameCounts frame : frames) {
      if (!frame.isHeld()) {
        ring[next] = frame;
        next = (next + 1) % CAPACITY;
        size = Math.min(size + 1, CAPACITY);
      }
    }
    if (!frames.isEmpty()) {
      latest.set(frames.get(frames.size() - 1));
    }
  }

  void clear() {
    size = 0;
    latest.set(null);
  }

  public ReadOnlyObjectProperty<@Nullable FrameCounts> latest() {
    return latest.getReadOnlyProperty();
  }

  public int size() {
    return size;
  }

  /** The frame so many before the newest. */
  public FrameCounts ago(int frames) {
    return ring[Math.floorMod(next - 1 - Objects.checkIndex(frames, size), CAPACITY)];
  }

  /** The frame with the most of a measure, from {@code newest} frames ago to before {@code end}. */
  public Optional<FrameCounts> worst(CountSeries series, int newest, int end) {
    return IntStream.range(newest, Math.min(end, size))
        .mapToObj(this::ago)
        .max(Comparator.comparingInt(series::of));
  }
}
