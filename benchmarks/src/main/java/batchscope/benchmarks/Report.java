package batchscope.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs every benchmark, and prints each figure beside its target, then all as one line of JSON. */
public final class Report {
  /** Its target is NaN where it has none. */
  private record Row(String key, double value, boolean atLeast, double target, String basis) {
    String verdict() {
      if (Double.isNaN(target)) {
        return "";
      }
      boolean met = atLeast ? value >= target : value <= target;
      return String.format(
          Locale.ROOT,
          "%-8s %7.2f   %s",
          atLeast ? "at least" : "at most",
          target,
          met ? "met" : "MISSED");
    }
  }

  private final Map<String, RunResult> results = new HashMap<>();

  private Report() {}

  public static void main(String[] args) throws RunnerException {
    boolean quick = Arrays.equals(args, new String[] {"--quick"});
    if (args.length > 0 && !quick) {
      System.err.println("usage: benchmarks/run [--quick]");
      System.exit(2);
    }
    Report report = new Report();
    report.run(quick);
    print(report.rows());
  }

  private void run(boolean quick) throws RunnerException {
    Options options =
        new OptionsBuilder()
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MILLISECONDS)
            .forks(quick ? 1 : 3)
            .warmupIterations(quick ? 4 : 5)
            .warmupTime(TimeValue.seconds(1))
            .measurementIterations(quick ? 5 : 10)
            .measurementTime(TimeValue.seconds(1))
            .jvmArgs("-Xms3g", "-Xmx3g", "-XX:+UseG1GC")
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .build();
    Runner runner =
        new Runner(
            options, OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL));
    for (RunResult result : runner.run()) {
      String name = result.getParams().getBenchmark().replace("batchscope.benchmarks.", "");
      String work = result.getParams().getParam("work");
      results.put(work == null ? name : "gdx." + work, result);
    }
  }

  private List<Row> rows() {
    String moving = "BatchscopeOnNoGl.moving";
    double bytes = counted(moving, "gc.alloc.rate.norm");
    return List.of(
        ratio("moving", "gdx.moving", moving, true, 2),
        ratio("movingByNode", "gdx.scene2d", "BatchscopeOnNoGl.movingByNode", true, 2),
        ratio("tinted", "gdx.tinted", "BatchscopeOnNoGl.tinted", true, 1.5),
        ratio("sorted", "gdx.sorted", "BatchscopeOnNoGl.sorted", true, 3),
        ratio("movingOneCore", "gdx.moving", moving + "OnOneCore", true, Double.NaN),
        ratio("tintedOneCore", "gdx.tinted", "BatchscopeOnNoGl.tintedOnOneCore", true, Double.NaN),
        inTurns("static", "OnRealGl.standing", 0.97),
        inTurns("wholeFrame", "OnRealGl.wholeFrames", 0.97),
        new Row(
            "million",
            milliseconds("MillionOnRealGl.moving"),
            false,
            Double.NaN,
            String.format(
                Locale.ROOT,
                "ms a frame, and %.4g if none moves",
                milliseconds("MillionOnRealGl.standing"))),
        new Row("garbage", bytes, false, 1023, "bytes a frame"),
        ratio("growth", "BatchscopeOnNoGl.movingMillion", moving, false, 15),
        ratio("capture", "BatchscopeOnNoGl.capture", moving, false, 5),
        ratio("seek", "OnRealGl.seek", "OnRealGl.replay", false, 1.2),
        ratio("step", "OnRealGl.step", "OnRealGl.replay", false, 0.1));
  }

  private Row ratio(String key, String above, String below, boolean atLeast, double target) {
    return ratio(key, milliseconds(above), milliseconds(below), atLeast, target);
  }

  private static Row ratio(String key, double top, double bottom, boolean atLeast, double target) {
    String basis = String.format(Locale.ROOT, "%.4g ms / %.4g ms", top, bottom);
    return new Row(key, top / bottom, atLeast, target, basis);
  }

  /** The median of the iterations, which a busy moment on the machine does not move. */
  private double milliseconds(String name) {
    return result(name).getPrimaryResult().getStatistics().getPercentile(50);
  }

  /** Compares the mean milliseconds of two sides that took turns in one benchmark. */
  private Row inTurns(String key, String name, double target) {
    double toMean = 1e-6 / counted(name, "frames");
    return ratio(
        key,
        counted(name, "gdxNanoseconds") * toMean,
        counted(name, "batchscopeNanoseconds") * toMean,
        true,
        target);
  }

  private double counted(String name, String counter) {
    return requireNonNull(result(name).getSecondaryResults().get(counter), counter).getScore();
  }

  private RunResult result(String name) {
    return requireNonNull(results.get(name), name);
  }

  private static void print(List<Row> rows) {
    for (Row row : rows) {
      System.out.printf(
          Locale.ROOT,
          "%-14s %12.4f   %-25s   %s%n",
          row.key(),
          row.value(),
          row.verdict(),
          row.basis());
    }
    System.out.println(
        rows.stream()
            .map(row -> String.format(Locale.ROOT, "\"%s\": %.5f", row.key(), row.value()))
            .collect(joining(", ", "{", "}")));
  }
}
