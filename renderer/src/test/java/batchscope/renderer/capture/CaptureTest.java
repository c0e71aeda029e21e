package batchscope.renderer.capture;

import static batchscope.renderer.capture.EveryCommandFrame.contents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.frame.FrameSnapshot;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaptureTest {
  @TempDir Path folder;

  private Capture reopened(Capture capture) throws IOException {
    Path file = folder.resolve("frame.bscap");
    capture.save(file);
    return Capture.open(file);
  }

  private static Frame recordSprite(
      FrameRecorder recorder, Frame into, Material material, float x) {
    recorder.begin(into, FrameSetup.of(32, 32));
    recorder.add(
        new TrianglesCommand(
            new Source(1, "a"), Order.DEFAULT, material, Triangles.rectangle(1, 1, -1)),
        new Matrix4x3f().translation(x, 0, 0));
    return recorder.end();
  }

  @Test
  void everythingSurvivesAndTexturesOfEqualContentStayApart() throws IOException {
    Capture original = EveryCommandFrame.capture();
    Capture reopened = reopened(original);

    assertThat(contents(reopened.frame())).isEqualTo(contents(original.frame()));
    assertThat(reopened.problems()).isEqualTo(original.problems());
    assertThat(reopened.frame().draws())
        .filteredOn(draw -> draw.type() == CommandType.TRIANGLES)
        .extracting(Draw::size)
        .containsExactly(2, 1, 1);
  }

  @Test
  void aCallbackBecomesAnOpaqueEntry() throws IOException {
    Frame frame = reopened(EveryCommandFrame.capture()).frame();

    assertThat(IntStream.range(0, frame.commandCount()).mapToObj(frame::command))
        .filteredOn(CustomCommand.class::isInstance)
        .extracting(command -> ((CustomCommand) command).action())
        .contains(new Action.Opaque("video"));
  }

  /** The fixture stands for the captures that users have kept. Never save it again. */
  @Test
  void version1StillOpens() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("version-1.bscap")) {
      Capture old = Capture.read(in);

      assertThat(contents(old.frame())).isEqualTo(contents(EveryCommandFrame.capture().frame()));
      assertThat(old.problems()).isEqualTo(EveryCommandFrame.capture().problems());
    }
  }

  @Test
  void anImageOfManyBlocksThatDoNotCompressSurvives() throws IOException {
    byte[] noise = new byte[4 * 301 * 299];
    new Random(1).nextBytes(noise);
    Material material =
        Material.forSprite(Texture.generated("n", new Pixels(301, 299, noise), true));
    Frame frame = recordSprite(new FrameRecorder(), new Frame(), material, 0);

    assertThat(contents(reopened(new Capture(frame, List.of())).frame()))
        .isEqualTo(contents(frame));
  }

  @Test
  void aSnapshotEqualsItsFrame() {
    Frame frame = EveryCommandFrame.capture().frame();

    assertThat(contents(frame.snapshot().toFrame())).isEqualTo(contents(frame));
  }

  @Test
  void aSnapshotKeepsItsMatricesAndUniformsWhileTheGameGoesOn() throws IOException {
    ProgramState state = Programs.SPRITE.newState("a");
    Material material = new Material(state, null, BlendFunc.DISABLE);
    FrameRecorder recorder = new FrameRecorder();
    state.set("u_step", Uniform.of(1));
    Frame frame = recordSprite(recorder, new Frame(), material, 1);
    List<Object> then = contents(frame);
    FrameSnapshot snapshot = frame.snapshot();
    state.set("u_step", Uniform.of(2));
    recordSprite(recorder, frame, material, 2);

    assertThat(contents(reopened(new Capture(snapshot.toFrame(), List.of())).frame()))
        .isEqualTo(then)
        .isNotEqualTo(contents(frame));
  }

  @Test
  void aGameSavesItsNextFrameAndOnlyThat() throws IOException {
    FrameRecorder recorder = new FrameRecorder();
    CompletableFuture<Path> saved = Capture.saveNextFrame(recorder, folder.resolve("next.bscap"));
    assertThat(folder).isEmptyDirectory();

    Frame next = EveryCommandFrame.record(recorder);
    recordSprite(recorder, new Frame(), next.drawMaterial(0), 0);

    assertThat(contents(Capture.open(saved.join()).frame())).isEqualTo(contents(next));
  }

  @Test
  void aFailedSaveReachesTheCallerAndNotTheGameLoop() {
    FrameRecorder recorder = new FrameRecorder();
    CompletableFuture<Path> saved = Capture.saveNextFrame(recorder, folder.resolve("no/a.bscap"));
    EveryCommandFrame.record(recorder);

    assertThatThrownBy(saved::join).hasRootCauseInstanceOf(NoSuchFileException.class);
  }

  @Test
  void whatCouldNotBeOpenedIsNotSavedAndTheOldFileStays() throws IOException {
    Path file = Files.writeString(folder.resolve("old.bscap"), "old");
    Material vast = Material.forSprite(Texture.renderTarget("vast", 16_385, 1));
    Capture capture =
        new Capture(recordSprite(new FrameRecorder(), new Frame(), vast, 0), List.of());

    assertThatThrownBy(() -> capture.save(file)).hasMessageContainingAll("too large", "16385x1");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("old.bscap");
  }

  @Test
  void aCommandThatDrawsNothingIsKept() throws IOException {
    FrameRecorder recorder = new FrameRecorder();
    recorder.begin(new Frame(), FrameSetup.of(8, 8));
    recorder.add(
        new CustomCommand(new Source(1, "idle"), Order.DEFAULT, new Action.Nothing()),
        new Matrix4x3f());

    Frame frame = reopened(new Capture(recorder.end(), List.of())).frame();

    assertThat(((CustomCommand) frame.command(0)).action()).isEqualTo(new Action.Nothing());
  }
}
