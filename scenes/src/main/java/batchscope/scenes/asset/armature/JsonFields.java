package batchscope.scenes.asset.armature;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object in which a value that is absent, null or of another type takes its default. */
public final class JsonFields {
  private final Map<String, Object> values = new HashMap<>();

  private JsonFields() {}

  public static JsonFields read(Path file) throws BadFileException {
    try (JsonParser parser = new JsonFactory().createParser(Limits.read(file))) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadFileException(file, "it is not a skeleton in JSON");
      }
      return object(parser);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String reason = "it is not a skeleton in JSON, or is damaged";
      throw at == null
          ? new BadFileException(file, reason)
          : new BadFileException(file, at.getLineNr(), at.getColumnNr(), reason);
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  private static JsonFields object(JsonParser parser) throws IOException {
    JsonFields fields = new JsonFields();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      Object value = value(parser);
      if (value != null) {
        fields.values.putIfAbsent(key, value);
      }
    }
    return fields;
  }

  private static @Nullable Object value(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser);
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser));
        }
        yield items;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          Float.isFinite(parser.getFloatValue()) ? parser.getDoubleValue() : null;
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }

  public boolean has(String key) {
    return values.containsKey(key);
  }

  String text(String key) {
    return values.get(key) instanceof String text ? text : "";
  }

  float number(String key, float absent) {
    return values.get(key) instanceof Double number ? number.floatValue() : absent;
  }

  int whole(String key, int absent) {
    return values.get(key) instanceof Double number ? number.intValue() : absent;
  }

  boolean flag(String key, boolean absent) {
    return values.get(key) instanceof Boolean flag ? flag : absent;
  }

  Optional<JsonFields> object(String key) {
    return values.get(key) instanceof JsonFields fields ? Optional.of(fields) : Optional.empty();
  }

  List<JsonFields> objects(String key) {
    return list(key, JsonFields.class);
  }

  <T> List<T> list(String key, Class<T> type) {
    return values.get(key) instanceof List<?> items
        ? items.stream().filter(type::isInstance).map(type::cast).toList()
        : List.of();
  }
}
