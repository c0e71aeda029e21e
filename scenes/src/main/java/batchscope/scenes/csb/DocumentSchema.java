package batchscope.scenes.csb;

import static batchscope.scenes.csb.Fields.constant;
import static batchscope.scenes.csb.Fields.table;
import static batchscope.scenes.csb.Fields.tables;
import static batchscope.scenes.csb.Fields.text;
import static batchscope.scenes.csb.Scalar.integer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The root table of a {@code .csb}, and the elements around a {@code .csd}'s content. */
final class DocumentSchema {
  /** Debug builds of the engine assert this, whichever Studio wrote the file. */
  private static final String READER_VERSION = "2.1.0.0";

  private static final String ROOT_NODE = "ObjectData";

  /** The sheets that the engine loads before it makes any node. */
  private static final Field SHEETS =
      (from, out) ->
          out.vector(
              out.sheets().stream().map(sheet -> out.builder().createString(sheet)).toList());

  private static final Layout CLIP =
      Layout.of(
          text("Name", ""), integer("StartIndex", 0).always(), integer("EndIndex", 0).always());

  private static final Layout DOCUMENT =
      Layout.of(
          constant(READER_VERSION),
          SHEETS,
          (from, out) -> out.vector(List.of()),
          new RootNode(),
          table("Animation", TimelineSchema.ANIMATION),
          tables("AnimationList", "AnimationInfo", CLIP));

  private DocumentSchema() {}

  private static @Nullable XmlElement content(XmlElement csd) {
    return Field.child(csd.child("Content"), "Content");
  }

  static int encode(XmlElement csd, Encoder out) throws BadFileException {
    XmlElement content = content(csd);
    if (Field.child(content, ROOT_NODE) == null) {
      throw csd.error("this is not a Cocos Studio scene: it has no <" + ROOT_NODE + ">");
    }
    return DOCUMENT.encode(content, out);
  }

  static Draft decode(Path file, FlatTable root) throws BadFileException {
    Draft csd = new Draft("GameFile");
    Draft properties = csd.child("PropertyGroup");
    Draft content = csd.child("Content").set("ctype", "GameProjectContent").child("Content");
    DOCUMENT.decode(root, content);
    String name = new AssetPath(String.valueOf(file.getFileName())).withExtension("").text();
    properties
        .set("Name", name)
        .set("Type", documentType(content.child(ROOT_NODE)))
        .set("ID", UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString())
        .set("Version", "3.10.0.0");
    return csd;
  }

  private static String documentType(Draft root) {
    if (root.get("ctype").startsWith("SkeletonNode")) {
      return "Skeleton";
    }
    return root.child("Size").get("X").matches("[0.]*") ? "Node" : "Scene";
  }

  private static final class RootNode implements Field {
    @Override
    public Value encode(@Nullable XmlElement from, Encoder out) throws BadFileException {
      return out.offset(NodeSchema.encode(requireNonNull(Field.child(from, ROOT_NODE)), out));
    }

    @Override
    public void decode(FlatTable table, int slot, Draft into) throws BadFileException {
      FlatTable node = table.table(slot);
      if (node == null) {
        throw table.corrupt("it has no root node");
      }
      NodeSchema.decode(node, into.child(ROOT_NODE), "GameNode");
    }
  }
}
