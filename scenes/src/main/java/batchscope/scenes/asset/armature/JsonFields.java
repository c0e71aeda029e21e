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
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A JSON object in which a value that is absent, null or of another type takes its default. */
public final class JsonFields {
  private final Map<String, Object> values = new HashMap<>();

  private final Set<String> mistyped;

  private JsonFields(Set<String> mistyped) {
    this.mistyped = mistyped;
  }

  public static JsonFields read(Path file) throws BadFileException {
    try (JsonParser parser = new JsonFactory().createParser(Limits.read(file))) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new BadFileException(file, "it is not a skeleton in JSON");
      }
      return object(parser, new TreeSet<>());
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

  private static JsonFields object(JsonParser parser, Set<String> mistyped) throws IOException {
    JsonFields fields = new JsonFields(mistyped);
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      Object value = value(parser, mistyped);
      if (value != null) {
        fields.values.putIfAbsent(key, value);
      }
    }
    return fields;
  }

  private static @Nullable Object value(JsonParser parser, Set<String> mistyped)
      throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser, mistyped);
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser, mistyped));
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

  /** The keys, anywhere in the file, whose values were asked for and were of another type. */
  Set<String> mistypedKeys() {
    return mistyped;
  }

  private <T> Optional<T> get(String key, Class<T> type) {
    Optional<Object> value = Optional.ofNullable(values.get(key));
    if (value.isPresent() && !type.isInstance(value.get())) {
      mistyped.add(key);
    }
    return value.filter(type::isInstance).map(type::cast);
  }

  String text(String key) {
    return get(key, String.class).orElse("");
  }

  float number(String key, float absent) {
    return get(key, Double.class).map(Double::floatValue).orElse(absent);
  }

  int whole(String key, int absent) {
    return get(key, Double.class).map(Double::intValue).orElse(absent);
  }

  boolean flag(String key, boolean absent) {
    return get(key, Boolean.class).orElse(absent);
  }

  Optional<JsonFields> object(String key) {
    return get(key, JsonFields.class);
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
