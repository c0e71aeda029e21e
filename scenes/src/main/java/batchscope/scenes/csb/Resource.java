package batchscope.scenes.csb;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import org.jspecify.annotations.Nullable;

/** A child element that names a file, as in {@code <FileData Type="" Path="" Plist=""/>}. */
record Resource(String element, AssetKind kind) implements Field {
  private static final int LOOSE = 0;
  private static final int IN_SHEET = 1;
  private static final Scalar STORAGE = Scalar.integer("Type", LOOSE);

  /** An image that may also be a frame of a sheet. */
  static Resource image(String element) {
    return new Resource(element, AssetKind.IMAGE);
  }

  @Override
  public Value encode(@Nullable XmlElement from, Encoder out) {
    XmlElement source = Field.child(from, element);
    String type = source == null || kind != AssetKind.IMAGE ? "" : source.string("Type", "");
    String spelled = source == null ? "" : source.string("Path", "");
    boolean inSheet =
        !spelled.isEmpty() && (type.equals("PlistSubImage") || type.equals("MarkedSubImage"));
    String sheet = source != null && inSheet ? AssetPath.slashed(source.string("Plist", "")) : "";
    // A frame's name is no path.
    String path =
        !sheet.isEmpty() && type.equals("PlistSubImage") ? spelled : AssetPath.slashed(spelled);
    if (!sheet.isEmpty()) {
      out.useSheet(sheet);
    }
    return switch (kind) {
      case SCENE -> out.string(path.isEmpty() ? "" : Csb.publishedName(path));
      case SKELETON -> out.offset(out.table(Value.ABSENT, out.string(path)));
      default -> {
        Value storage = slot -> out.builder().addInt(slot, sheet.isEmpty() ? LOOSE : IN_SHEET, 0);
        yield out.offset(out.table(out.string(path), out.string(sheet), storage));
      }
    };
  }

  @Override
  public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
    if (kind == AssetKind.SCENE) {
      String path = table.string(slot);
      describe(into, path.isEmpty() ? "" : new AssetPath(path).withExtension(".csd").text(), "");
      return;
    }
    FlatTable data = table.table(slot);
    if (data == null) {
      return;
    }
    if (kind == AssetKind.SKELETON) {
      describe(into, data.string(1), "");
    } else {
      boolean inSheet = data.position(2) != 0 && STORAGE.get(data, data.position(2)) == IN_SHEET;
      describe(into, data.string(0), inSheet ? data.string(1) : "");
    }
  }

  private void describe(Draft into, String path, String sheet) {
    if (!path.isEmpty()) {
      String loose = path.startsWith("Default/") ? "Default" : "Normal";
      into.child(element)
          .set("Type", sheet.isEmpty() ? loose : "PlistSubImage")
          .set("Path", path)
          .set("Plist", sheet);
    }
  }
}
