package batchscope.benchmarks;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.Gl;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.SheetPlist;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Rect;
import batchscope.scenes.value.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A swarm as a Batchscope scene: a tree that is walked, culled, sorted and batched. */
final class BatchscopeGame {
  private static final View VIEW = new View(Swarm.WIDTH, Swarm.HEIGHT);

  final Frame frame = new Frame();
  final GlBackend backend;
  private final Swarm swarm;
  private final Sprite[] sprites;
  private final Scene scene;
  private final float[] x;
  private final float[] y;
  private final float[] degrees;
  private final String[] frameNames = new String[Swarm.FRAMES];
  private final List<String> flipBook = Arrays.asList(frameNames);
  private final int[] tints = new int[Swarm.TINTS];
  private final int[] frames;
  private final int[] colors;

  BatchscopeGame(Gl gl, int count, int textures) throws IOException {
    Path folder = Files.createTempDirectory("batchscope-benchmark");
    folder.toFile().deleteOnExit();
    String[] images = new String[textures];
    for (int i = 0; i < textures; i++) {
      images[i] = i + ".png";
      byte[] png = ImageFiles.png(Pixels.filled(Swarm.SIDE, Swarm.SIDE, 0xffffff80));
      Files.write(folder.resolve(images[i]), png).toFile().deleteOnExit();
    }
    swarm = new Swarm(count);
    sprites = new Sprite[count];
    x = new float[count];
    y = new float[count];
    degrees = new float[count];
    frames = new int[count];
    colors = new int[count];
    Node root = new Node();
    for (int i = 0; i < count; i++) {
      sprites[i] = new Sprite();
      sprites[i].set(Sprite.IMAGE, images[i % textures]);
      sprites[i].set(Node.GLOBAL_Z, textures > 1 ? swarm.randomZ() : 0);
      root.add(sprites[i]);
    }
    scene = new Scene(new Assets(folder), root);
    backend = new GlBackend(gl);
    move();
    requireWholeFrame();
  }

  private void requireWholeFrame() {
    draw();
    if (frame.commandCount() != sprites.length || !scene.problems().isEmpty()) {
      throw new IllegalStateException("the scene does not draw every sprite");
    }
  }

  /** From flat arrays, as libGDX draws at its best. */
  void move() {
    swarm.nextFrame();
    for (int i = 0; i < sprites.length; i++) {
      x[i] = swarm.x(i);
      y[i] = swarm.y(i);
      degrees[i] = swarm.degrees(i);
    }
    scene.root().moveChildren(x, y, degrees);
  }

  void moveNodeByNode() {
    swarm.nextFrame();
    for (int i = 0; i < sprites.length; i++) {
      sprites[i].setPosition(swarm.x(i), swarm.y(i));
      sprites[i].setRotation(swarm.degrees(i));
    }
  }

  /** Has the sprites show the frames of a sheet, in place of their images. */
  void useSheet() throws IOException {
    Map<String, AtlasFrame> sheet = new TreeMap<>();
    for (int i = 0; i < frameNames.length; i++) {
      frameNames[i] = "frame" + i;
      Rect place = new Rect(i * Swarm.SIDE, 0, Swarm.SIDE, Swarm.SIDE);
      Vec2 size = new Vec2(Swarm.SIDE, Swarm.SIDE);
      sheet.put(
          frameNames[i],
          new AtlasFrame(
              "sheet.png", place, AtlasFrame.Rotation.NONE, Vec2.ZERO, size, null, null));
    }
    int width = Swarm.FRAMES * Swarm.SIDE;
    Path folder = scene.assets().root();
    Files.write(
            folder.resolve("sheet.png"),
            ImageFiles.png(Pixels.filled(width, Swarm.SIDE, 0xffffff80)))
        .toFile()
        .deleteOnExit();
    Files.write(
            folder.resolve("sheet.plist"), SheetPlist.write(sheet, "sheet.png", width, Swarm.SIDE))
        .toFile()
        .deleteOnExit();
    scene.assets().reloadIfChanged();
    scene.set(Scene.ATLASES, List.of("sheet.plist"));
    Arrays.setAll(tints, tint -> new Color(Swarm.red(tint), 255, 255, 255).rgba());
    for (Sprite sprite : sprites) {
      sprite.set(Sprite.IMAGE, "");
    }
    tint();
    requireWholeFrame();
  }

  void tint() {
    for (int i = 0; i < sprites.length; i++) {
      frames[i] = swarm.frame(i);
      colors[i] = tints[swarm.tint(i)];
    }
    scene.root().showChildren(flipBook, frames, colors);
  }

  void reorder() {
    for (int i = 0; i < swarm.reordered(); i++) {
      sprites[swarm.randomSprite()].set(Node.GLOBAL_Z, swarm.randomZ());
    }
  }

  void draw() {
    scene.record(VIEW, frame);
    backend.draw(frame);
  }
}
