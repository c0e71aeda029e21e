package batchscope.scenes.project;

import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.TextureCache;
import batchscope.scenes.asset.TextureRegion;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.property.Property;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The textures that a game loads for a scene, whether or not its first frame shows them. */
public final class TextureMemory {
  private final Scene scene;
  private final Map<String, Texture> textures = new TreeMap<>();

  private TextureMemory(Scene scene) {
    this.scene = scene;
  }

  /**
   * The bytes of each texture, by its key. Scenes that share a texture give it the same key, so
   * putting their maps together counts it once.
   */
  public static Map<String, Long> of(Scene scene) {
    Map<String, Long> bytes = new TreeMap<>();
    texturesOf(scene).forEach(texture -> bytes.put(texture.key(), texture.memoryBytes()));
    return bytes;
  }

  public static List<Texture> texturesOf(Scene scene) {
    TextureMemory memory = new TextureMemory(scene);
    long generation;
    // An image that joins a sheet as it is asked for makes the sheet another texture.
    do {
      generation = scene.assets().generation();
      scene.record(scene.currentView());
      memory.textures.clear();
      memory.add(scene.get(Scene.TIMELINE));
      memory.add(scene.root());
    } while (generation != scene.assets().generation());
    return List.copyOf(memory.textures.values());
  }

  public static long total(Map<String, Long> textures) {
    return textures.values().stream().mapToLong(Long::longValue).sum();
  }

  private void add(Node node) {
    for (RenderCommand command : node.content().commands()) {
      Material material = command.material();
      if (material != null) {
        add(material.texture());
        add(material.alphaTexture());
      }
    }
    for (Property<?> property : node.table().properties()) {
      if (node.stored(property) instanceof Picture picture) {
        add(picture);
      }
    }
    if (node instanceof ProjectNode nested) {
      add(nested.timeline());
    }
    node.content().parts().forEach(this::add);
    node.children().forEach(this::add);
  }

  private void add(Timeline timeline) {
    timeline.tracks().stream()
        .flatMap(track -> track.of(Channel.PICTURE).stream())
        .flatMap(track -> track.keys().stream())
        .forEach(key -> add(key.value()));
  }

  private void add(Picture picture) {
    if (!picture.isEmpty()) {
      TextureRegion region = scene.frames().region(picture, ProblemReporter.SILENT);
      add(region.texture());
      add(region.alphaTexture());
    }
  }

  private void add(@Nullable Texture texture) {
    if (texture != null && !TextureCache.isPlaceholder(texture)) {
      textures.put(texture.key(), texture);
    }
  }
}
