package batchscope.scenes.file.plist;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.plist.Plist.Value;
import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.NSArray;
import com.dd.plist.NSData;
import com.dd.plist.NSDictionary;
import com.dd.plist.NSObject;
import com.dd.plist.PropertyListFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns dd-plist's objects into the values that an XML property list gives. */
final class BinaryPlist {
  private final Path file;
  private int values;

  private BinaryPlist(Path file) {
    this.file = file;
  }

  static Value parse(Path file, byte[] bytes) throws BadFileException {
    NSObject top;
    try {
      top = BinaryPropertyListParser.parse(bytes);
    } catch (IOException
        | PropertyListFormatException
        | RuntimeException
        | OutOfMemoryError
        | StackOverflowError e) {
      // The parser believes the counts and the nesting that a damaged file claims.
      throw new BadFileException(file, "the binary property list is damaged or cut short");
    }
    return new BinaryPlist(file).value(top, "the top", 0);
  }

  /** With no lines to name, an error names {@code owner}, the key of the enclosing dictionary. */
  private Value value(@Nullable NSObject object, String owner, int depth) throws BadFileException {
    return value(object, owner, owner, depth);
  }

  private Value value(@Nullable NSObject object, String key, String owner, int depth)
      throws BadFileException {
    // Objects can be shared, so a small file can unfold to any size.
    if (++values > Limits.NODES || depth > Limits.NESTING) {
      throw new BadFileException(
          file, "it passes the limit of " + Limits.NODES + " values, " + Limits.NESTING + " deep");
    }
    Object content;
    if (object instanceof NSDictionary dictionary) {
      Map<String, Value> entries = new LinkedHashMap<>();
      for (Map.Entry<String, NSObject> entry : dictionary.entrySet()) {
        entries.put(entry.getKey(), value(entry.getValue(), entry.getKey(), key, depth + 1));
      }
      content = new Plist(entries, errorsIn(key));
    } else if (object instanceof NSArray array) {
      List<Value> items = new ArrayList<>();
      for (NSObject item : array.getArray()) {
        items.add(value(item, key, depth + 1));
      }
      content = items;
    } else if (object instanceof NSData data) {
      content = data.getBase64EncodedData();
    } else {
      content = object == null ? "" : object.toString();
    }
    return new Value(content, errorsIn(owner));
  }

  private Function<String, BadFileException> errorsIn(String owner) {
    return reason -> new BadFileException(file, "in " + owner + ": " + reason);
  }
}
