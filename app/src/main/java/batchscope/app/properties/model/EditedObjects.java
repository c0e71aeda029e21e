package batchscope.app.properties.model;

import batchscope.scenes.edit.Edit;
import batchscope.scenes.edit.History;
import batchscope.scenes.edit.structure.FirstPicture;
import batchscope.scenes.edit.structure.StructureEdits;
import batchscope.scenes.edit.timeline.Keying;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.MaterialProperties;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.property.BadValueException;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.saving.Capabilities;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.ProgramFiles;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the Node tab edits: the selected nodes or, where there are none, the scene. */
public record EditedObjects(
    StructureEdits structure,
    History history,
    Keying keying,
    List<? extends PropertyOwner> owners) {
  public static EditedObjects of(
      StructureEdits structure, History history, Keying keying, List<Node> selection) {
    return new EditedObjects(
        structure, history, keying, selection.isEmpty() ? List.of(structure.scene()) : selection);
  }

  public Scene scene() {
    return structure.scene();
  }

  /** "hero · Sprite", "3 × Sprite" or "3 nodes". */
  public String title() {
    if (owners.size() == 1) {
      String name = owners.get(0) instanceof Node node ? node.name() : "";
      return name.isEmpty() || name.equals(typeName()) ? typeName() : name + " · " + typeName();
    }
    return owners.size() + (isOfOneType() ? " × " + typeName() : " nodes");
  }

  String typeName() {
    if (!isOfOneType()) {
      return "In common";
    }
    return owners.get(0) instanceof Node node ? node.type().name() : "Scene";
  }

  private boolean isOfOneType() {
    return owners.stream().map(Object::getClass).distinct().count() == 1;
  }

  /** The properties that all of the owners have. The timeline has the dope sheet instead. */
  public List<PropertyField> fields() {
    return owners.get(0).table().properties().stream()
        .filter(property -> has(property) && !property.equals(Scene.TIMELINE))
        .map(property -> PropertyField.of(this, property))
        .toList();
  }

  boolean has(Property<?> property) {
    return owners.stream().allMatch(owner -> owner.table().has(property));
  }

  /** Why the document's format cannot hold the property, if it cannot. */
  public Optional<String> whyNot(Property<?> property) {
    SceneFormat format = structure.format();
    return oneOfEachType()
        .flatMap(owner -> Capabilities.whyNot(format, owner, property).stream())
        .findFirst();
  }

  private Stream<? extends PropertyOwner> oneOfEachType() {
    Set<PropertyTable> seen = new HashSet<>();
    return owners.stream().filter(owner -> seen.add(owner.table()));
  }

  /** Throws a {@link BadValueException} for data that the owner cannot take. */
  <T> Edit assign(PropertyOwner owner, Property<T> property, Object data) {
    T value =
        data.equals(PlainData.ABSENT)
            ? owner.table().defaultOf(property)
            : property.type().parse(data);
    if (property.equals(ProjectNode.FILE) && owner instanceof Node node) {
      structure.requireNestable(node, (String) value);
    }
    return Edit.all(
        List.of(FirstPicture.clearing(owner, property, value), Edit.set(owner, property, value)));
  }

  /** Gives the scene a program for a fragment shader, and the nodes that program, in one step. */
  public void useShader(String fragment) {
    Map<String, Struct> programs = new LinkedHashMap<>(scene().stored(Scene.PROGRAMS));
    Struct program = Struct.of(ProgramFiles.FIELDS).with(ProgramFiles.FRAGMENT, fragment);
    String stem = fragment.replaceFirst(".*/", "").replaceFirst("\\.[^.]*$", "");
    String name = stem;
    for (int number = 2; !programs.getOrDefault(name, program).equals(program); number++) {
      name = stem + "_" + number;
    }
    programs.put(name, program);
    List<Edit> edits = new ArrayList<>(List.of(Edit.set(scene(), Scene.PROGRAMS, programs)));
    for (PropertyOwner owner : owners) {
      edits.add(Edit.set(owner, MaterialProperties.PROGRAM, name));
    }
    history.perform("Set Program", Edit.all(edits));
  }
}
