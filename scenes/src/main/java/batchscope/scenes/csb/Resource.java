package batchscope.scenes.csb;

import batchscope.scenes.csb.Reference.Kind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import org.jspecify.annotations.Nullable;

/** A child element that names a file, as in {@code <FileData Type="" Path="" Plist=""/>}. */
record Resource(String element, Kind kind) implements Field {
  private static final int LOOSE = 0;
  private static final int IN_SHEET = 1;
  private static final Scalar STORAGE = Scalar.integer("Type", LOOSE);

  /** An image that may also be a frame of a sheet. */
  static Resource image(String element) {
    return new Resource(element, Kind.IMAGE);
  }

  @Override
  public Value encode(@Nullable XmlElement from, Encoder out) {
    XmlElement source = Field.child(from, element);
    Reference reference = source == null ? null : reference(source, out.user());
    String path = reference == null ? "" : reference.path();
    String sheet = reference == null ? "" : reference.sheet();
    if (reference != null) {
      out.refer(reference);
    }
    return switch (kind) {
      case SCENE -> out.string(path.isEmpty() ? "" : Reference.publishedName(path));
      case ARMATURE -> out.offset(out.table(Value.ABSENT, out.string(path)));
      default -> {
        Value storage = slot -> out.builder().addInt(slot, sheet.isEmpty() ? LOOSE : IN_SHEET, 0);
        yield out.offset(out.table(out.string(path), out.string(sheet), storage));
      }
    };
  }

  private @Nullable Reference reference(XmlElement source, String user) {
    String path = source.string("Path", "");
    if (path.isEmpty()) {
      return null;
    }
    String sheet = source.string("Plist", "").replace('\\', '/');
    String type = kind == Kind.IMAGE && !sheet.isEmpty() ? source.string("Type", "") : "";
    return switch (type) {
      case "PlistSubImage" -> new Reference(Kind.FRAME, path, sheet, user, source);
      case "MarkedSubImage" ->
          new Reference(Kind.MARKED_IMAGE, path.replace('\\', '/'), sheet, user, source);
      default -> new Reference(kind, path.replace('\\', '/'), "", user, source);
    };
  }

  @Override
  public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
    if (kind == Kind.SCENE) {
      String path = table.string(slot);
      describe(into, path.isEmpty() ? "" : Reference.withExtension(path, ".csd"), "");
      return;
    }
    FlatTable data = table.table(slot);
    if (data == null) {
      return;
    }
    if (kind == Kind.ARMATURE) {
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
