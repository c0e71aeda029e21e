package batchscope.renderer.gl;

import static batchscope.renderer.testing.TestCommands.BLACK;
import static batchscope.renderer.testing.TestCommands.BLUE;
import static batchscope.renderer.testing.TestCommands.GREEN;
import static batchscope.renderer.testing.TestCommands.RED;
import static batchscope.renderer.testing.TestCommands.SETUP;
import static batchscope.renderer.testing.TestCommands.at;
import static batchscope.renderer.testing.TestCommands.custom;
import static batchscope.renderer.testing.TestCommands.frameOf;
import static batchscope.renderer.testing.TestCommands.group;
import static batchscope.renderer.testing.TestCommands.node;
import static batchscope.renderer.testing.TestCommands.record;
import static batchscope.renderer.testing.TestCommands.solid;
import static batchscope.renderer.testing.TestCommands.sprite;
import static org.assertj.core.api.Assertions.assertThat;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.BatchCommand;
import batchscope.renderer.command.MeshCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.PrimitiveCommand;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRecorder;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.geometry.Attribute;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.IndexBuffer;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.geometry.VertexBuffer;
import batchscope.renderer.geometry.VertexData;
import batchscope.renderer.geometry.VertexStream;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

class GlBackendTest extends RealGlFixture {
  private final Material red = solid(RED);
  private final Material green = solid(GREEN);
  private final Material flat = new Material(Programs.COLOR.sharedState(), null, BlendFunc.DISABLE);
  private final Primitive blueSquare = Triangles.rectangle(8, 8, BLUE).toPrimitive();
  private final Texture target = Texture.renderTarget("target", 16, 16);

  /** Every kind of command, with a clip and a render target. */
  private Frame everything() {
    return record(
        recorder -> {
          recorder.add(sprite("a", red), at(0, 0));
          recorder.add(sprite("b", red), at(16, 0));
          recorder.add(new PrimitiveCommand(node("p"), Order.DEFAULT, flat, blueSquare), at(2, 2));
          recorder.add(new BatchCommand(node("b"), Order.DEFAULT, flat, blueSquare), at(20, 2));
          recorder.add(new MeshCommand(node("m"), Order.DEFAULT, flat, blueSquare), at(12, 12));
          recorder.pushGroup(group("clip"));
          recorder.add(custom(new Action.BeginStencil(false, 1)), at(0, 0));
          recorder.add(sprite("shape", red), at(-8, 16));
          recorder.add(custom(new Action.ApplyStencil()), at(0, 0));
          recorder.add(sprite("clipped", green), at(0, 16));
          recorder.add(custom(new Action.EndStencil()), at(0, 0));
          recorder.popGroup();
          recorder.add(custom(new Action.BeginTarget(target)), at(0, 0));
          recorder.add(custom(new Action.Clear(BLUE)), at(0, 0));
          recorder.add(sprite("offscreen", green), at(8, 0));
          recorder.add(custom(new Action.EndTarget()), at(0, 0));
          recorder.add(sprite("shown", Material.forSprite(target)), at(16, 16));
          Primitive nothing = Primitive.of(DrawMode.POINTS, List.of());
          recorder.add(new PrimitiveCommand(node("none"), Order.DEFAULT, flat, nothing), at(0, 0));
        });
  }

  private List<Object> countsDrawn() {
    return calls.stream()
        .filter(call -> call.name().startsWith("draw"))
        .map(call -> call.arguments().get(call.name().equals("drawArrays") ? 2 : 1))
        .toList();
  }

  @Test
  void theDrawsOfAFrameAreTheDrawCallsReallyMade() {
    Frame frame = everything();
    int query = GL33C.glGenQueries();

    GL33C.glBeginQuery(GL33C.GL_PRIMITIVES_GENERATED, query);
    backend.draw(frame);
    GL33C.glEndQuery(GL33C.GL_PRIMITIVES_GENERATED);

    assertThat(countsDrawn())
        .containsExactly(12, 6, 6, 6, 4, 6, 6, 6, 6, 0)
        .isEqualTo(frame.draws().stream().map(Draw::count).toList());
    assertThat(GL33C.glGetQueryObjecti(query, GL33C.GL_QUERY_RESULT))
        .as("triangles that the driver saw")
        .isEqualTo(20);
    GL33C.glDeleteQueries(query);
  }

  @Test
  void clipsAndRenderTargetsShowInThePicture() {
    backend.draw(everything());

    assertThat(pixel(4, 28)).as("inside the clip").isEqualTo(GREEN);
    assertThat(pixel(12, 28)).as("outside the clip").isEqualTo(BLACK);
    assertThat(pixel(20, 28)).as("the target's clear colour").isEqualTo(BLUE);
    assertThat(pixel(28, 28)).as("drawn into the target").isEqualTo(GREEN);
  }

  @Test
  void aStepInsideABatchDrawsOneCommand() {
    Frame frame = everything();

    backend.drawUpTo(frame, 1);
    assertThat(List.of(pixel(14, 4), pixel(18, 4))).containsExactly(RED, BLACK);
    backend.drawUpTo(frame, 2);

    assertThat(pixel(18, 4)).isEqualTo(RED);
    assertThat(countsDrawn()).containsExactly(6, 6);
  }

  @Test
  void everyStepLooksTheSameForwardsAndBackwards() {
    Frame frame = everything();
    Pixels[] forwards = new Pixels[frame.commandCount()];
    for (int command = 0; command < forwards.length; command++) {
      backend.drawUpTo(frame, command + 1);
      forwards[command] = backend.read(frame.state(command).target());
    }
    for (int command = forwards.length - 1; command >= 0; command--) {
      backend.drawUpTo(frame, command + 1);

      assertThat(backend.read(frame.state(command).target())).isEqualTo(forwards[command]);
    }
  }

  @Test
  void aPrimitiveReadsSeveralBuffersFromItsStart() {
    byte[] corners = {0, 0, 16, 0, 0, 16, 16, 16};
    byte[] colors = {0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0};
    VertexData data =
        VertexData.EMPTY
            .with(Attribute.POSITION, bytes(corners, 2, false))
            .with(Attribute.COLOR, bytes(colors, 3, true));
    IndexBuffer indices = IndexBuffer.of(IndexBuffer.Type.INT, 0, 1, 2, 3, 2, 1);
    Primitive upperHalf = new Primitive(DrawMode.TRIANGLES, data, indices, 3, 3);

    backend.draw(frameOf(new PrimitiveCommand(node("p"), Order.DEFAULT, flat, upperHalf)));

    assertThat(List.of(pixel(2, 2), pixel(13, 13))).containsExactly(BLACK, GREEN);
  }

  private static VertexStream bytes(byte[] values, int components, boolean normalized) {
    VertexBuffer buffer = VertexBuffer.of(components, ByteBuffer.wrap(values));
    return new VertexStream(buffer, 0, VertexStream.Type.UNSIGNED_BYTE, components, normalized);
  }

  @Test
  void stateThatACallbackChangesIsRestored() {
    Runnable vandal =
        () -> {
          GL33C.glUseProgram(0);
          GL33C.glColorMask(false, false, false, false);
          GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
          GL33C.glScissor(0, 0, 0, 0);
          GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, 0);
        };

    backend.draw(
        frameOf(
            sprite("before", red),
            custom(new Action.Callback("vandal", vandal)),
            sprite("after", green)));

    assertThat(pixel(4, 4)).isEqualTo(GREEN);
  }

  @Test
  void noVertexArrayIsLeftBoundForOtherCodeToSpoil() {
    assertThat(GL33C.glGetInteger(GL33C.GL_VERTEX_ARRAY_BINDING)).isZero();
    Frame frame = everything();
    backend.begin(frame);
    assertThat(GL33C.glGetInteger(GL33C.GL_VERTEX_ARRAY_BINDING)).isZero();
    backend.draw(frame);
    assertThat(GL33C.glGetInteger(GL33C.GL_VERTEX_ARRAY_BINDING)).isZero();
  }

  @Test
  void theCacheLeavesOutWhatIsAlreadySet() {
    backend.draw(frameOf(sprite("a", red), sprite("b", green), sprite("c", red)));

    assertThat(count("blendFunc")).isEqualTo(1);
    assertThat(count("createTexture")).as("two images and the window").isEqualTo(3);
  }

  @Test
  void aFrameThatIsRecordedAgainLooksLikeANewOneDrawnACommandAtATime() {
    Random random = new Random(1);
    List<Material> materials =
        List.of(
            red,
            green,
            solid(0x00008080),
            new Material(red.state(), red.texture(), BlendFunc.ADDITIVE),
            new Material(Programs.SPRITE_GRAY.sharedState(), green.texture(), green.blend()));
    TrianglesCommand[] commands = new TrianglesCommand[40];
    Arrays.fill(commands, sprite("first", red));
    FrameRecorder recorder = new FrameRecorder();
    Frame frame = new Frame();
    try (GlBackend stepping = new GlBackend()) {
      for (int tick = 0; tick < 60; tick++) {
        int changed = random.nextInt(commands.length);
        Triangles tinted = Triangles.rectangle(6, 6, random.nextInt() | 0xff);
        commands[changed] =
            switch (tick % 3) {
              case 0 -> commands[changed];
              case 1 -> commands[changed].atGlobalZ(random.nextInt(3));
              default ->
                  new TrianglesCommand(
                      node("new"),
                      Order.of(2),
                      materials.get(random.nextInt(materials.size())),
                      tinted);
            };
        recorder.begin(frame, SETUP);
        for (TrianglesCommand command : commands) {
          recorder.add(command, at(random.nextInt(26), random.nextInt(26)));
        }
        backend.draw(recorder.end());
        Frame fresh = frame.snapshot().toFrame();
        for (int end = 1; end <= commands.length; end++) {
          stepping.drawUpTo(fresh, end);
        }

        assertThat(backend.read(null).bytes()).isEqualTo(stepping.read(null).bytes());
      }
    }
  }

  @Test
  void aFrameThatOnlyMovedUploadsOnlyPositions() {
    TrianglesCommand sprite = sprite("a", red);
    FrameRecorder recorder = new FrameRecorder();
    Frame frame = new Frame();
    for (int x = 0; x < 2; x++) {
      recorder.begin(frame, SETUP);
      recorder.add(sprite, at(x, 0));
      backend.draw(recorder.end());
    }

    assertThat(count("mapToReplace")).as("three streams, and then one").isEqualTo(4);
  }

  @Test
  void texturesThatFallOutOfUseAreFreed() {
    backend.draw(frameOf(sprite("a", red)));
    backend.draw(frameOf(sprite("b", green)));
    assertThat(count("deleteTexture")).isZero();

    backend.releaseUnused();

    assertThat(count("deleteTexture")).isEqualTo(1);
  }

  @Test
  void onePixelDrawnAloneHasItsColourInTheWholePicture() {
    Frame frame = everything();
    for (int end = 0; end <= frame.commandCount(); end++) {
      backend.drawUpTo(frame, end);
      Pixels whole = backend.read(null);
      for (int x = 4; x < 32; x += 8) {
        for (int y = 4; y < 32; y += 12) {
          assertThat(backend.colorAt(frame, end, x, y)).isEqualTo(whole.at(x, 31 - y));
        }
      }
    }
  }

  @Test
  void drawingOnePixelLeavesTheOthersAlone() {
    backend.draw(frameOf(sprite("a", red)));

    assertThat(backend.colorAt(frameOf(sprite("b", green)), 1, 3, 3)).isEqualTo(GREEN);
    assertThat(pixel(4, 3)).isEqualTo(RED);
  }

  @Test
  void imagesOfTheFramesToComeAreNotUploadedAgain() {
    Frame coming = frameOf(sprite("a", red));
    backend.draw(coming);
    backend.draw(frameOf(sprite("b", green)));
    long made = count("createTexture");

    backend.releaseImagesNotIn(List.of(coming));
    backend.draw(coming);

    assertThat(count("deleteTexture")).isEqualTo(1);
    assertThat(count("createTexture")).isEqualTo(made);
  }

  @Test
  void theFrameLastDrawnIsTheSameAgainOnceItsImagesAreFreed() {
    Frame frame = frameOf(sprite("a", red), sprite("b", green));
    backend.draw(frame);

    backend.releaseImagesNotIn(List.of());
    backend.draw(frame);

    assertThat(pixel(3, 3)).isEqualTo(GREEN);
  }

  @Test
  void aComposedImageKeepsNoTexelsOnceItIsUploaded() {
    AtomicInteger made = new AtomicInteger();
    Pixels sheet =
        Pixels.composed(
            1,
            1,
            () -> {
              made.incrementAndGet();
              return Pixels.filled(1, 1, BLUE);
            });
    Material material = Material.forSprite(Texture.ofFile("sheet.png", sheet, true));

    backend.draw(frameOf(sprite("a", material)));
    backend.draw(frameOf(sprite("b", material)));

    assertThat(pixel(4, 4)).isEqualTo(BLUE);
    assertThat(made).hasValue(1);
    assertThat(sheet.isDeferred()).isTrue();
    assertThat(sheet.at(0, 0)).isEqualTo(BLUE);
  }

  @Test
  void aLargePictureIsWrittenAndReadWhole() {
    byte[] noise = new byte[4 * 700 * 900];
    new Random(1).nextBytes(noise);
    Pixels picture = new Pixels(700, 900, noise);
    Texture large = Texture.renderTarget("large", 700, 900);

    backend.write(large, 0, 0, picture);

    assertThat(backend.read(large)).isEqualTo(picture);
    assertThat(backend.read(large, new Box(5, 0, 1, 1)).at(0, 0)).isEqualTo(picture.at(5, 899));
  }

  @Test
  void aFrameThatSeveralCoresFillShowsEverySprite() {
    FrameRecorder recorder = new FrameRecorder();
    Frame frame = new Frame();
    for (int count : new int[] {3, 65_536, 1000}) {
      recorder.begin(frame, FrameSetup.of(256, 256));
      ByteBuffer expected = ByteBuffer.allocate(4 * 256 * 256);
      Material white = solid(0xffffffff);
      for (int i = 0; i < 256 * 256; i++) {
        expected.putInt(i < count ? (i << 8) | 0xff : BLACK);
        if (i < count) {
          int row = i / 256;
          recorder.add(
              new TrianglesCommand(
                  node("dot"), Order.of(i % 5), white, Triangles.rectangle(1, 1, (i << 8) | 0xff)),
              at(i % 256, 255 - row));
        }
      }
      backend.draw(recorder.end());

      assertThat(backend.read(null)).isEqualTo(new Pixels(256, 256, expected.array()));
    }
  }
}
