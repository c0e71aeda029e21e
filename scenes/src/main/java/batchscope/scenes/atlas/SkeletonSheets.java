package batchscope.scenes.atlas;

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

/** The sheets that a skeleton is drawn from, by their paths from the skeleton's own folder. */
public final class SkeletonSheets {
  private SkeletonSheets() {}

  /** Cocos Studio's armature lists them. */
  public static List<String> ofArmature(Path file) throws BadFileException {
    byte[] json = Limits.read(file);
    List<String> sheets = new ArrayList<>();
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      while (parser.nextToken() != null) {
        JsonStreamContext owner = parser.getParsingContext().getParent();
        if (parser.hasToken(JsonToken.VALUE_STRING)
            && owner != null
            && "config_file_path".equals(owner.getCurrentName())) {
          sheets.add(parser.getText());
        }
      }
    } catch (IOException e) {
      throw new BadFileException(file, "it is not an armature in JSON");
    }
    return sheets;
  }

  /** Spine exports one under the skeleton's name. */
  public static List<String> ofSpine(Path file) {
    return List.of(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + ".atlas");
  }
}
