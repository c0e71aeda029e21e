package batchscope.inspector.analysis;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A texture of a frame.
 *
 * @param commands those that sample it or bind it as their target, in order
 */
public record TextureUse(Texture texture, List<Integer> commands) {
  /** All of a frame's textures, in the order of first use. */
  public static List<TextureUse> of(Frame frame) {
    Map<Texture, List<Integer>> users = new LinkedHashMap<>();
    for (int command = 0; command < frame.commandCount(); command++) {
      for (Texture texture : usedBy(frame, command)) {
        users.computeIfAbsent(texture, unused -> new ArrayList<>()).add(command);
      }
    }
    return users.entrySet().stream()
        .map(entry -> new TextureUse(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** The textures alone. Commands that share a scene's material share their textures too. */
  static Set<Texture> texturesOf(Frame frame) {
    Set<Material> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    boolean uniformsDifferByDraw = frame.game().isPresent();
    Set<Texture> textures = new HashSet<>();
    for (int command = 0; command < frame.commandCount(); command++) {
      Material material = frame.command(command).material();
      if (material == null || uniformsDifferByDraw || seen.add(material)) {
        textures.addAll(usedBy(frame, command));
      }
    }
    return textures;
  }

  /** The main texture first, then the alpha texture and those of uniforms. */
  public static List<Texture> usedBy(Frame frame, int command) {
    if (frame.command(command) instanceof CustomCommand custom
        && custom.action() instanceof Action.BeginTarget begin) {
      return List.of(begin.target());
    }
    Material material = frame.command(command).material();
    if (material == null) {
      return List.of();
    }
    List<Texture> textures = new ArrayList<>(2);
    add(material.texture(), textures);
    add(material.alphaTexture(), textures);
    for (Uniform uniform : frame.drawUniforms(frame.drawOf(command)).values()) {
      if (uniform instanceof Uniform.Sampler sampler) {
        add(sampler.texture(), textures);
      }
    }
    return textures;
  }

  private static void add(@Nullable Texture texture, List<Texture> textures) {
    if (texture != null && !textures.contains(texture)) {
      textures.add(texture);
    }
  }
}
