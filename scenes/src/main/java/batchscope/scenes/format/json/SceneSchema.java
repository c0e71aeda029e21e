package batchscope.scenes.format.json;

import static batchscope.scenes.property.ValueType.object;

import batchscope.scenes.node.registry.NodeTypes;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.tree.NodeType;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The JSON Schema of {@code .scene.json}, from the same tables that the reader uses. */
public final class SceneSchema {
  private static final Map<String, Object> NODE = object("$ref", "#/definitions/node");

  private SceneSchema() {}

  public static String text() {
    Map<String, Object> own =
        object(SceneJson.FORMAT_KEY, object("const", SceneJson.FORMAT), SceneJson.ROOT_KEY, NODE);
    own.put(
        SceneJson.RESOURCES_KEY,
        object("description", "Where paths start, from the file's folder.", "type", "string"));
    Map<String, Object> schema =
        object("$schema", "http://json-schema.org/draft-07/schema#", "title", "Batchscope scene");
    schema.putAll(
        closedObject(own, Scene.TABLE, List.of(SceneJson.FORMAT_KEY, SceneJson.ROOT_KEY)));

    // The keys of every node stand once; each type then names them, and spells out its own.
    Map<String, Object> definitions = object("node", anyNode());
    NodeTypes.ALL.forEach(type -> definitions.put(type.name(), node(type, definitions)));
    schema.put("definitions", definitions);
    return JsonText.of(schema);
  }

  private static Map<String, Object> anyNode() {
    List<String> names = NodeTypes.ALL.stream().map(NodeType::name).toList();
    return object(
        "type", "object",
        "required", List.of(SceneJson.TYPE_KEY),
        "properties", object(SceneJson.TYPE_KEY, object("enum", names)),
        "allOf", names.stream().map(SceneSchema::ifType).toList());
  }

  private static Map<String, Object> ifType(String name) {
    return object(
        "if", object("properties", object(SceneJson.TYPE_KEY, object("const", name))),
        "then", object("$ref", "#/definitions/" + name));
  }

  private static Map<String, Object> node(NodeType type, Map<String, Object> definitions) {
    Map<String, Object> keys =
        object(
            SceneJson.TYPE_KEY, object("const", type.name()),
            SceneJson.ID_KEY, object("type", "integer", "minimum", 1),
            SceneJson.CHILDREN_KEY, object("type", "array", "items", NODE));
    if (type.firstChildRole() != null) {
      keys.put(type.firstChildRole(), NODE);
    }
    keys.putAll(type.table().schemas());
    keys.replaceAll((key, schema) -> sharedOrOwn(key, schema, definitions));
    return object(
        "properties", keys, "required", type.table().requiredKeys(), "additionalProperties", false);
  }

  /** A reference to the first type's schema for a key, if this one is the same. */
  private static Object sharedOrOwn(String key, Object schema, Map<String, Object> definitions) {
    for (Map.Entry<String, Object> earlier : definitions.entrySet()) {
      if (((Map<?, ?>) earlier.getValue()).get("properties") instanceof Map<?, ?> keys
          && schema.equals(keys.get(key))) {
        return object("$ref", "#/definitions/" + earlier.getKey() + "/properties/" + key);
      }
    }
    return schema;
  }

  private static Map<String, Object> closedObject(
      Map<String, Object> own, PropertyTable table, List<String> alsoRequired) {
    own.putAll(table.schemas());
    List<String> required = new ArrayList<>(alsoRequired);
    required.addAll(table.requiredKeys());
    return object(
        "type", "object", "properties", own, "required", required, "additionalProperties", false);
  }
}
