package batchscope.renderer.capture;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Engine;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.frame.GameFrameBuilder;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.TextureStorage;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a version 2 capture: what a running game said of one frame. */
final class GameCaptureReader {
  private final CaptureMap game;

  GameCaptureReader(CaptureMap game) {
    this.game = game;
  }

  Capture read(GameRecord.CaptureFile file) throws BadCaptureException {
    Camera camera = new Camera(game.natural("width"), game.natural("height"));
    CaptureLimits.checkSize("the frame", camera.width(), camera.height());
    CaptureLimits limits = new CaptureLimits();
    GameNodeReader nodes = new GameNodeReader(game.maps("nodes"));
    GameTextureReader textures =
        new GameTextureReader(game, camera.width(), camera.height(), limits);
    GameFrameBuilder statement = new GameFrameBuilder(Engine.named(game.text("engine")));
    int background = new GameCommandReader(game, nodes, textures, limits, statement).readAll();

    Pixels screenshot =
        game.has("screenshot")
            ? new Pixels(camera.width(), camera.height(), game.bytes("screenshot")).flipped()
            : null;
    boolean replayable = game.text("api").startsWith("gl");
    TextureStorage window =
        replayable
            ? textures.window()
            : new TextureStorage(TextureStorage.Format.RGBA8, screenshot, List.of(), List.of());
    GameRecord record =
        new GameRecord(
            game.optionalText("game"),
            game.optionalText("glRenderer"),
            game.integer("engineDrawCalls"),
            nodes.nodes(),
            screenshot,
            window,
            replayable,
            file);
    return new Capture(
        statement.end(new FrameSetup(camera, background, false, 0), record),
        whatIsAbsent(replayable));
  }

  private List<Problem> whatIsAbsent(boolean replayable) throws BadCaptureException {
    Set<String> messages = new LinkedHashSet<>();
    if (!replayable) {
      messages.add(
          "This game does not draw with OpenGL, so the capture has its nodes, commands, batches and screenshot, but no texels, shaders, uniforms or state."
              + " Its draws follow from the engine's material IDs, and each command that does not merge counts as one."
              + " The picture is the screenshot at every step, and there are no overlays or pixel history. Capture a build for Windows, Linux or Android to have those.");
    }
    for (CaptureMap call : game.maps("calls")) {
      if (!GameVertexReader.isReplayable(call)) {
        messages.add(
            "Instanced strips and fans, and primitives or vertex types that OpenGL ES 2 lacks, are counted but not replayed.");
      }
      if (Instances.of(call).count() > 1
          && call.has("program")
          && call.itemOf("program", game.maps("programs"))
              .optionalText("vertex")
              .contains("gl_InstanceID")) {
        messages.add("A shader reads gl_InstanceID, which is 0 for every instance in the replay.");
      }
    }
    messages.addAll(game.list("notes", String.class));
    return messages.stream()
        .map(message -> new Problem(Severity.WARNING, Problem.NOT_CAPTURED, null, message))
        .toList();
  }
}
