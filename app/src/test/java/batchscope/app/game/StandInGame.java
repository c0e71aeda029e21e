package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;

/** A run of the stand-in game. {@code agent/stand-in/game.cpp} lists what it can be told. */
public final class StandInGame implements AutoCloseable {
  /** How often the game has updated its nodes, and stepped its physics. */
  public record Clocks(int updates, int physicsSteps) {}

  /** What the game has seen so far: all its frames should be one picture, with no GL error. */
  public record Report(int frames, int pictures, int glErrors) {}

  private final Process process;
  private final PrintWriter input;
  private final BufferedReader output;
  private final BufferedReader log;

  public StandInGame(Path folder) throws IOException, InterruptedException {
    this(StandInBuild.DESKTOP, folder);
  }

  /** Returns once the game is drawing. */
  StandInGame(StandInBuild build, Path folder) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(build.program().toString());
    builder.environment().put("MESA_GLES_VERSION_OVERRIDE", "2.0");
    process = builder.directory(folder.toFile()).start();
    input = new PrintWriter(process.outputWriter(UTF_8), true);
    output = process.inputReader(UTF_8);
    log = process.errorReader(UTF_8);
    report();
  }

  public Process process() {
    return process;
  }

  String pid() {
    return Long.toString(process.pid());
  }

  public RunningGame announced() throws IOException {
    return (RunningGame) new GameFinder(RunningGames.ofThisUser(), null).find(pid());
  }

  public void tell(String line) {
    input.println(line);
  }

  /** The game takes one line in a frame, so this also waits for a frame. */
  public Report report() throws IOException {
    tell("report");
    String line = output.readLine();
    assertThat(line).as("the game is still running").isNotNull();
    String[] numbers = line.split(" ", 3);
    return new Report(
        Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
  }

  /** Like {@link #report}, it waits for a frame. */
  public Clocks clocks() throws IOException {
    tell("clocks");
    String[] numbers = output.readLine().split(" ", 2);
    return new Clocks(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }

  void assertUndisturbed() throws IOException {
    assertThat(report()).extracting(Report::pictures, Report::glErrors).containsExactly(1, 0);
  }

  /** Waits for the next line of the log that holds these words. */
  String logged(String words) {
    return log.lines().filter(line -> line.contains(words)).findFirst().orElseThrow();
  }

  /** Lets it end by itself, and returns its exit status. */
  int quit() throws InterruptedException {
    input.close();
    return process.waitFor();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
