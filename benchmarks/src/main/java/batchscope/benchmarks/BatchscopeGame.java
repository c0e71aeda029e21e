package batchscope.benchmarks;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.Gl;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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
    draw();
    if (frame.commandCount() != count || !scene.problems().isEmpty()) {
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
