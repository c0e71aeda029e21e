package batchscope.inspector.model;

import batchscope.renderer.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What was measured on OpenGL. A figure is shown only beside the frame that it was taken of. */
public final class GlMeasurements {
  private record Taken<T>(Frame frame, T value) {}

  private final ObjectProperty<@Nullable Taken<List<Long>>> times = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Taken<Double>> overdraw = new SimpleObjectProperty<>();

  /** Nanoseconds by draw. */
  public void setBatchTimes(Frame frame, long[] nanos) {
    times.set(new Taken<>(frame, Arrays.stream(nanos).boxed().toList()));
  }

  /** How many times the average pixel is drawn. */
  public void setOverdraw(Frame frame, double average) {
    overdraw.set(new Taken<>(frame, average));
  }

  public Optional<List<Long>> batchTimes(Frame frame) {
    return of(frame, times.get());
  }

  public Optional<Double> overdraw(Frame frame) {
    return of(frame, overdraw.get());
  }

  private static <T> Optional<T> of(Frame frame, @Nullable Taken<T> taken) {
    return Optional.ofNullable(taken).filter(each -> each.frame() == frame).map(Taken::value);
  }

  public void onChange(Runnable listener) {
    times.addListener((property, before, after) -> listener.run());
    overdraw.addListener((property, before, after) -> listener.run());
  }
}
