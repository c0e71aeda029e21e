package batchscope.app.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.app.cli.CliRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The stand-in engine's game, with the agent as {@code batchscope agent} writes it. */
enum StandInBuild {
  DESKTOP("-DCOCOS2D_DEBUG=1 -lGL"),
  ES("-DCOCOS2D_DEBUG=1 -DSTAND_IN_ES -lGLESv2"),
  /** Many release builds leave the engine's logging on. */
  RELEASE("-DCOCOS2D_DEBUG=1 -DNDEBUG -lGL");

  private static final Path ENGINE = Path.of("../agent/stand-in");
  private static final String STRICT =
      "-std=c++11 -Wall -Wextra -Wpedantic -Wshadow -Werror -D_GLIBCXX_ASSERTIONS -lEGL";

  private static final Map<StandInBuild, Path> PROGRAMS = new EnumMap<>(StandInBuild.class);

  private final String flags;

  StandInBuild(String flags) {
    this.flags = flags;
  }

  /** Compiles it, once in a run. */
  Path program() throws IOException, InterruptedException {
    if (!PROGRAMS.containsKey(this)) {
      Path folder = Files.createTempDirectory(Path.of("target"), "stand-in");
      CliRun.ok("agent", "--out", folder.resolve("batchscope"));
      PROGRAMS.put(this, compile(folder));
    }
    return PROGRAMS.get(this);
  }

  private Path compile(Path folder) throws IOException, InterruptedException {
    Path agent = folder.resolve("batchscope");
    Path out = folder.resolve("Fireflies");
    List<String> command = new ArrayList<>(List.of("g++", "-I" + ENGINE, "-I" + agent, "-o" + out));
    command.add(agent.resolve(AgentSources.SOURCE).toString());
    for (String source : List.of("engine.cpp", "nodes.cpp", "game.cpp")) {
      command.add(ENGINE.resolve(source).toString());
    }
    command.addAll(List.of((STRICT + " " + flags).split(" ")));
    Process compiler = new ProcessBuilder(command).redirectErrorStream(true).start();
    assertThat(new String(compiler.getInputStream().readAllBytes(), UTF_8)).isEmpty();
    assertThat(compiler.waitFor()).isZero();
    return out.toAbsolutePath();
  }
}
