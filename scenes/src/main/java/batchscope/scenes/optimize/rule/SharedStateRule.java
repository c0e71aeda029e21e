package batchscope.scenes.optimize.rule;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.property.Struct;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sprites with the same shaders and uniforms get one entry of the scene's programs. */
public final class SharedStateRule {
  private SharedStateRule() {}

  public static List<EditStep> propose(Scene scene) {
    Map<String, Struct> programs = new LinkedHashMap<>(scene.get(Scene.PROGRAMS));
    Map<Struct, List<Node>> users = new LinkedHashMap<>();
    List<EditStep> steps = new ArrayList<>();
    for (Node sprite : scene.root().subtree().filter(Sprite.class::isInstance).toList()) {
      Struct files = programs.get(sprite.stored(MaterialProperties.PROGRAM));
      if (files != null) {
        Struct state =
            sprite
                .stored(MaterialProperties.UNIFORMS)
                .map(own -> files.with(ProgramFiles.UNIFORMS, own))
                .orElse(files);
        users.computeIfAbsent(state, first -> new ArrayList<>()).add(sprite);
      } else if (sprite.stored(MaterialProperties.PROGRAM).isEmpty()
          && !sprite.isDefault(MaterialProperties.UNIFORMS)) {
        // The built-in program reads no uniform.
        steps.add(EditStep.set(sprite, MaterialProperties.UNIFORMS, Optional.empty()));
      }
    }
    Map<Struct, String> names = new HashMap<>();
    programs.forEach((name, state) -> names.putIfAbsent(state, name));
    users.values().removeIf(sprites -> sprites.size() < 2);
    users.forEach(
        (state, sprites) -> {
          String name = names.computeIfAbsent(state, none -> add(state, sprites.get(0), programs));
          sprites.stream()
              .filter(sprite -> !shares(sprite, name))
              .map(Node::id)
              .forEach(
                  id -> steps.add(new EditStep(id, target -> share(target, id, name, programs))));
        });
    return steps;
  }

  private static boolean shares(Node sprite, String program) {
    return sprite.stored(MaterialProperties.PROGRAM).equals(program)
        && sprite.isDefault(MaterialProperties.UNIFORMS);
  }

  private static String add(Struct state, Node user, Map<String, Struct> programs) {
    int number = programs.size() + 1;
    while (programs.putIfAbsent(user.stored(MaterialProperties.PROGRAM) + "-" + number, state)
        != null) {
      number++;
    }
    return user.stored(MaterialProperties.PROGRAM) + "-" + number;
  }

  private static Edit share(NodeIndex target, long id, String name, Map<String, Struct> programs) {
    List<Edit> edits = new ArrayList<>();
    if (!target.scene().get(Scene.PROGRAMS).containsKey(name)) {
      edits.add(Edit.set(target.scene(), Scene.PROGRAMS, Collections.unmodifiableMap(programs)));
    }
    edits.add(Edit.set(target.node(id), MaterialProperties.PROGRAM, name));
    edits.add(Edit.set(target.node(id), MaterialProperties.UNIFORMS, Optional.empty()));
    return Edit.all(edits);
  }
}
