package batchscope.scenes.format.json;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stream of JSON tokens whose errors name the file, the line and the column. */
final class JsonInput {
  /** A node costs two levels, its object and its list of children. */
  private static final int MAX_DEPTH = 2 * Limits.NESTING + 16;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .build();

  /** Reads from the first token of a document to its last. */
  @FunctionalInterface
  interface Reading<T> {
    T read(JsonInput in) throws IOException;
  }

  record Place(int line, int column) {}

  private final Path file;
  private final JsonParser parser;

  private JsonInput(Path file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  static <T> T read(Path file, byte[] bytes, Reading<T> reading) throws BadFileException {
    try (JsonParser parser = FACTORY.createParser(bytes)) {
      if (parser.nextToken() == null) {
        throw new BadFileException(file, "the file is empty");
      }
      JsonInput in = new JsonInput(file, parser);
      T result = reading.read(in);
      if (parser.nextToken() != null) {
        throw in.error(in.place(), "there is more text after the scene's closing }");
      }
      return result;
    } catch (StreamConstraintsException e) {
      boolean deep = String.valueOf(e.getMessage()).contains("nesting");
      throw new BadFileException(file, deep ? tooDeep() : "a name or number is absurdly long");
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new BadFileException(file, at.getLineNr(), at.getColumnNr(), malformed(e));
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  static String tooDeep() {
    return "nested deeper than the limit of " + Limits.NESTING + " nodes";
  }

  /** Reports malformed JSON, leaving out the parser's advice to programmers. */
  private static String malformed(JsonProcessingException e) {
    if (e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input")) {
      return "malformed JSON: the file ends too early";
    }
    return "malformed JSON: "
        + e.getOriginalMessage().replaceFirst("(?s)( \\((for|not recognized) |: enable ).*", "");
  }

  Place place() {
    JsonLocation at = parser.currentTokenLocation();
    return new Place(at.getLineNr(), at.getColumnNr());
  }

  BadFileException error(Place place, String reason) {
    return new BadFileException(file, place.line(), place.column(), reason);
  }

  void requireObject(String what) throws BadFileException {
    if (!parser.isExpectedStartObjectToken()) {
      throw error(place(), what + " must be an object in { }");
    }
  }

  void requireList(String what) throws BadFileException {
    if (!parser.isExpectedStartArrayToken()) {
      throw error(place(), what + " must be a list in [ ]");
    }
  }

  /** Moves to an object's next key, or returns null at its end. Then call {@link #next}. */
  @Nullable String nextKey() throws IOException {
    return parser.nextFieldName();
  }

  /** Moves to the next value. False at the end of a list. */
  boolean next() throws IOException {
    return parser.nextToken() != JsonToken.END_ARRAY;
  }

  void skip() throws IOException {
    parser.skipChildren();
  }

  /** The current value as plain data. */
  Object value() throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Map<String, Object> map = new LinkedHashMap<>();
        for (String key = nextKey(); key != null; key = nextKey()) {
          next();
          map.put(key, value());
        }
        yield map;
      }
      case START_ARRAY -> {
        List<Object> list = new ArrayList<>();
        while (next()) {
          list.add(value());
        }
        yield list;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getNumberValue();
      case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> throw error(place(), "null is not a value; leave the key out for its default");
    };
  }
}
