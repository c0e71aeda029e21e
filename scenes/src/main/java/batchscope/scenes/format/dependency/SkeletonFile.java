package batchscope.scenes.format.dependency;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What the JSON of a skeleton names, by paths from its own folder. */
record SkeletonFile(Format format, List<String> sheets, List<String> particles) {
  enum Format {
    ARMATURE,
    SPINE,
    UNKNOWN
  }

  static SkeletonFile read(Path file) throws BadFileException {
    byte[] json = Limits.read(file);
    Format format = Format.UNKNOWN;
    List<String> sheets = new ArrayList<>();
    List<String> particles = new ArrayList<>();
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      while (parser.nextToken() != null) {
        JsonStreamContext owner = parser.getParsingContext().getParent();
        if (parser.hasToken(JsonToken.FIELD_NAME) && owner.inRoot()) {
          format =
              switch (parser.currentName()) {
                case "armature_data" -> Format.ARMATURE;
                case "bones" -> Format.SPINE;
                default -> format;
              };
        } else if (parser.hasToken(JsonToken.VALUE_STRING) && parser.getTextLength() > 0) {
          if ("plist".equals(parser.currentName())) {
            particles.add(parser.getText());
          } else if (owner != null && "config_file_path".equals(owner.getCurrentName())) {
            sheets.add(parser.getText());
          }
        }
      }
    } catch (IOException e) {
      throw new BadFileException(file, "it is not a skeleton in JSON");
    }
    return new SkeletonFile(format, sheets, particles);
  }
}
