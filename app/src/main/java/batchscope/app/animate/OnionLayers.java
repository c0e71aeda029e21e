package batchscope.app.animate;

import batchscope.inspector.control.FxImages;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Color;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Makes the picture of an onion skin. None of it is for the JavaFX thread. */
final class OnionLayers {
  private static final int LARGEST_SIDE = 1024;
  private static final int PAST = 0xff4646;
  private static final int FUTURE = 0x32dc6e;
  private static final float NEAREST_OPACITY = 0.45f;

  private OnionLayers() {}

  /** Leaves only these nodes to be seen. The others still move them, but draw nothing. */
  static void isolate(Scene scene, Set<Long> shown) {
    scene.set(Scene.BACKGROUND, Color.TRANSPARENT);
    Set<Long> faded = new HashSet<>();
    fadeAllBut(shown, scene.root(), faded);
    Timeline timeline = scene.get(Scene.TIMELINE);
    scene.set(
        Scene.TIMELINE,
        timeline.withTracks(
            timeline.tracks().stream()
                .filter(
                    track -> track.channel() != Channel.OPACITY || !faded.contains(track.node()))
                .toList()));
  }

  /** Returns whether anything of the node's subtree is shown. */
  private static boolean fadeAllBut(Set<Long> shown, Node node, Set<Long> faded) {
    if (shown.contains(node.id())) {
      return true;
    }
    boolean holds = false;
    for (Node child : node.children()) {
      holds |= fadeAllBut(shown, child, faded);
    }
    faded.add(node.id());
    node.set(Node.OPACITY, 0);
    node.set(Node.CASCADE_OPACITY, !holds);
    return holds;
  }

  /**
   * Lays frames over each other, tinted and faded by their steps from the playhead. The frame of
   * step 0 comes last and is cut out, so that the skin seems to lie behind the nodes.
   */
  static Image draw(Map<Integer, Frame> frames, GlBackend backend) {
    int[] skin = {};
    int width = 0;
    int height = 0;
    for (Map.Entry<Integer, Frame> layer : frames.entrySet()) {
      backend.draw(layer.getValue());
      Image image = FxImages.of(backend.read(null), true, TextureChannels.RGBA, LARGEST_SIDE);
      width = (int) image.getWidth();
      height = (int) image.getHeight();
      int[] pixels = new int[width * height];
      image
          .getPixelReader()
          .getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
      skin = skin.length == 0 ? new int[pixels.length] : skin;
      for (int i = 0; i < pixels.length; i++) {
        skin[i] = over(skin[i], pixels[i], layer.getKey());
      }
    }
    WritableImage result = new WritableImage(width, height);
    result
        .getPixelWriter()
        .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), skin, 0, width);
    return result;
  }

  /** All colours are premultiplied. */
  private static int over(int below, int pixel, int step) {
    float alpha = (pixel >>> 24) / 255f;
    float opacity = step == 0 ? 0 : NEAREST_OPACITY / Math.abs(step);
    float covered = step == 0 ? alpha : alpha * opacity;
    int tint = 0xff000000 | (step < 0 ? PAST : FUTURE);
    int result = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      float tinted = (((pixel >>> shift) & 0xff) + alpha * ((tint >>> shift) & 0xff)) / 2;
      result |=
          Math.min(255, (int) (tinted * opacity + ((below >>> shift) & 0xff) * (1 - covered)))
              << shift;
    }
    return result;
  }
}
