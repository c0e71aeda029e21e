package batchscope.scenes.format.csb;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import org.jspecify.annotations.Nullable;

/** A child element that names a file, as in {@code <FileData Type="" Path="" Plist=""/>}. */
record ResourceField(String element, AssetKind kind) implements CsbField {
  private static final int LOOSE = 0;
  private static final int IN_SHEET = 1;
  private static final ScalarField STORAGE = ScalarField.integer("Type", LOOSE);

  /** An image that may also be a frame of a sheet. */
  static ResourceField image(String element) {
    return new ResourceField(element, AssetKind.IMAGE);
  }

  @Override
  public Value encode(@Nullable XmlElement from, CsbEncoder out) {
    XmlElement source = CsbField.child(from, element);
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
  public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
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

  private void describe(XmlTag into, String path, String sheet) {
    if (!path.isEmpty()) {
      String loose = path.startsWith("Default/") ? "Default" : "Normal";
      into.child(element)
          .set("Type", sheet.isEmpty() ? loose : "PlistSubImage")
          .set("Path", path)
          .set("Plist", sheet);
    }
  }
}
