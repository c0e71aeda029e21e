package batchscope.scenes.format.csb;

import static batchscope.scenes.format.csb.CsbFields.constant;
import static batchscope.scenes.format.csb.CsbFields.table;
import static batchscope.scenes.format.csb.CsbFields.tables;
import static batchscope.scenes.format.csb.CsbFields.text;
import static batchscope.scenes.format.csb.ScalarField.integer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The root table of a {@code .csb}, and the elements around a {@code .csd}'s content. */
final class DocumentSchema {
  /** Debug builds of the engine assert this, whichever Studio wrote the file. */
  static final String READER_VERSION = "2.1.0.0";

  private static final String ROOT_NODE = "ObjectData";

  /** The sheets that the engine loads before it makes any node. */
  private static final CsbField SHEETS =
      (from, out) ->
          out.vector(
              out.sheets().stream().map(sheet -> out.builder().createString(sheet)).toList());

  private static final TableLayout CLIP =
      TableLayout.of(
          text("Name", ""), integer("StartIndex", 0).always(), integer("EndIndex", 0).always());

  private static final TableLayout DOCUMENT =
      TableLayout.of(
          constant(READER_VERSION),
          SHEETS,
          (from, out) -> out.vector(List.of()),
          new RootNode(),
          table("Animation", TimelineSchema.ANIMATION),
          tables("AnimationList", "AnimationInfo", CLIP));

  /** Studio's order for the elements that all nodes have. A type's own come after them. */
  private static final List<String> ORDER =
      List.of(
          "Animation AnimationList EasingData Size Children AnchorPoint Position Scale CColor PrePosition PreSize"
              .split(" ", -1));

  private DocumentSchema() {}

  private static @Nullable XmlElement content(XmlElement csd) {
    return CsbField.child(csd.child("Content"), "Content");
  }

  static int encode(XmlElement csd, CsbEncoder out) throws BadFileException {
    XmlElement content = content(csd);
    if (CsbField.child(content, ROOT_NODE) == null) {
      throw csd.error("this is not a Cocos Studio scene: it has no <" + ROOT_NODE + ">");
    }
    return DOCUMENT.encode(content, out);
  }

  static XmlTag decode(Path file, FlatTable root) throws BadFileException {
    XmlTag csd = new XmlTag("GameFile");
    XmlTag properties = csd.child("PropertyGroup");
    XmlTag content = csd.child("Content").set("ctype", "GameProjectContent").child("Content");
    DOCUMENT.decode(root, content);
    String name = new AssetPath(String.valueOf(file.getFileName())).withExtension("").text();
    properties
        .set("Name", name)
        .set("Type", documentType(content.child(ROOT_NODE)))
        .set("ID", UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString())
        .set("Version", "3.10.0.0");
    csd.sortDeeply(
        Comparator.comparingInt(
            tag -> ORDER.contains(tag.name()) ? ORDER.indexOf(tag.name()) : ORDER.size()));
    return csd;
  }

  private static String documentType(XmlTag root) {
    if (String.valueOf(root.spelling("ctype")).contains("SkeletonNode")) {
      return "Skeleton";
    }
    return !String.valueOf(root.child("Size").spelling("X")).matches(".*[1-9].*")
        ? "Node"
        : "Scene";
  }

  private static final class RootNode implements CsbField {
    @Override
    public Value encode(@Nullable XmlElement from, CsbEncoder out) throws BadFileException {
      return out.offset(NodeSchema.encode(requireNonNull(CsbField.child(from, ROOT_NODE)), out));
    }

    @Override
    public void decode(FlatTable table, int slot, XmlTag into) throws BadFileException {
      FlatTable node = table.table(slot);
      if (node == null) {
        throw table.corrupt("it has no root node");
      }
      NodeSchema.decode(node, into.child(ROOT_NODE), "GameNode");
    }
  }
}
