package batchscope.scenes.studio;

import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.atlas.AtlasFiles;
import batchscope.scenes.atlas.SkeletonSheets;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.Types;
import batchscope.scenes.tree.Build;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.NodeType;
import java.util.List;
import java.util.Locale;

/** A Studio node that is not drawn, such as a Spine skeleton. It keeps its place and children. */
public final class Placeholder extends Node {
  public static final Property<String> STUDIO_TYPE =
      Property.of("studioType", Types.TEXT, "", "Its ctype in a .csd.").required();
  public static final Property<String> FILE =
      Property.of("file", Types.file(".json", ".ExportJson"), "", "The file that it would show.");

  public static final NodeType TYPE =
      new NodeType("Placeholder", Placeholder::new, Node.TYPE.table().with(STUDIO_TYPE, FILE));

  /** The code of the problem that each of these nodes reports. */
  public static final String UNSUPPORTED_NODE = "unsupported-node";

  /** Looks up the skeleton's sheets and their images, so that a copy of the scene takes them. */
  private static final Assets.Loader<List<String>> SHEETS =
      (file, assets, reporter) -> {
        boolean armature = file.key().toLowerCase(Locale.ROOT).endsWith(".exportjson");
        List<String> sheets =
            armature ? SkeletonSheets.ofArmature(file.path()) : SkeletonSheets.ofSpine(file.path());
        for (String name : sheets) {
          AssetFile sheet = assets.find(file.sibling(name), Reporter.SILENT);
          if (sheet != null) {
            AtlasFiles.read(sheet.path())
                .frames()
                .values()
                .forEach(frame -> assets.find(sheet.sibling(frame.image()), Reporter.SILENT));
          }
        }
        return sheets;
      };

  @Override
  public NodeType type() {
    return TYPE;
  }

  @Override
  protected void build(Build out) {
    String message =
        "Batchscope does not draw nodes of type %s, so this one's draws are not counted. Its place"
            + " and its children are kept.";
    out.report(Severity.WARNING, UNSUPPORTED_NODE, message.formatted(get(STUDIO_TYPE)));
    if (!get(FILE).isEmpty()) {
      out.assets().find(get(FILE), out);
      out.assets().load(SHEETS, get(FILE), Reporter.SILENT);
    }
  }
}
