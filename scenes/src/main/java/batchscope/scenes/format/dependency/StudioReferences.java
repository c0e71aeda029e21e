package batchscope.scenes.format.dependency;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds and rewrites the paths in Cocos Studio's XML: that of a scene, or of a {@code .csi}. */
public final class StudioReferences {
  private static final Map<String, AssetKind> KINDS_BY_NODE_TYPE =
      Map.of(
          "ParticleObjectData", AssetKind.PARTICLES,
          "GameMapObjectData", AssetKind.MAP,
          "ProjectNodeObjectData", AssetKind.SCENE,
          "SimpleAudioObjectData", AssetKind.SOUND,
          "ArmatureNodeObjectData", AssetKind.SKELETON);

  private interface Visitor {
    void visit(XmlElement element, String attribute, AssetReference reference);
  }

  private StudioReferences() {}

  /** The references in the file's order. Each one's user begins with {@code name}. */
  public static List<AssetReference> in(XmlElement document, String name) {
    List<AssetReference> references = new ArrayList<>();
    visit(
        document, name + ": ", "a timeline", (element, attribute, found) -> references.add(found));
    return references;
  }

  /** The same text with each path put through {@code paths}. Errors name {@code file}. */
  public static byte[] rewritten(Path file, byte[] xml, PathMapper paths) throws BadFileException {
    XmlElement document = Xml.parse(file, xml);
    XmlText text = XmlText.of(xml, document);
    visit(
        document,
        "",
        "",
        (element, attribute, reference) -> {
          String path = paths.map(reference.kind(), reference.path());
          if (!path.equals(reference.path())) {
            text.tagOf(element).set(attribute, path);
          }
        });
    return text.toBytes();
  }

  private static void visit(XmlElement owner, String prefix, String outerUser, Visitor visitor) {
    boolean isNode = owner.has("ctype") && owner.has("Name");
    String user = isNode ? AssetReference.userFor(owner.string("Name", "")) : outerUser;
    for (XmlElement child : owner.children()) {
      String path = child.string("Path", "");
      if (!path.isEmpty()) {
        visitFile(child, new AssetReference(kindOf(owner, child), path, prefix + user), visitor);
      }
      visit(child, prefix, user, visitor);
    }
  }

  private static void visitFile(XmlElement element, AssetReference loose, Visitor visitor) {
    String sheet = element.string("Plist", "");
    String type =
        loose.kind() == AssetKind.IMAGE && !sheet.isEmpty() ? element.string("Type", "") : "";
    switch (type) {
      case "PlistSubImage" ->
          visitor.visit(element, "Plist", new AssetReference(AssetKind.SHEET, sheet, loose.user()));
      case "MarkedSubImage" -> {
        visitor.visit(
            element, "Path", new AssetReference(loose.kind(), loose.path(), sheet, loose.user()));
        visitor.visit(
            element, "Plist", new AssetReference(AssetKind.MARKED_SHEET, sheet, loose.user()));
      }
      default -> visitor.visit(element, "Path", loose);
    }
  }

  private static AssetKind kindOf(XmlElement owner, XmlElement file) {
    if (List.of("FontResource", "LabelBMFontFile_CNB").contains(file.name())) {
      return AssetKind.FONT;
    }
    // Spine nodes come from plug-ins, which differ in what they call the type.
    boolean skeleton =
        AssetKind.suggestedBy(new AssetPath(file.string("Path", ""))) == AssetKind.SKELETON;
    AssetKind usual = skeleton ? AssetKind.SKELETON : AssetKind.IMAGE;
    return file.name().equals("FileData")
        ? KINDS_BY_NODE_TYPE.getOrDefault(owner.string("ctype", ""), usual)
        : usual;
  }
}
