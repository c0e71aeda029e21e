package batchscope.scenes.format.dependency;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.tree.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * A place where a file is named.
 *
 * @param path from the resource folder
 * @param sheet the sheet that publishing packs this image into, or else empty
 * @param user words for what needs the file, such as {@code Menu.csd: the node "hero"}
 */
public record AssetReference(AssetKind kind, String path, String sheet, String user) {
  public AssetReference(AssetKind kind, String path, String user) {
    this(kind, path, "", user);
  }

  /** Every file that the scene's nodes, timeline and settings name. */
  public static List<AssetReference> allIn(Scene scene) {
    List<AssetReference> references = new ArrayList<>();
    scene.forEachFile((kind, path) -> references.add(new AssetReference(kind, path, "the scene")));
    scene
        .root()
        .subtree()
        .forEach(
            node ->
                node.forEachFile(
                    (kind, path) ->
                        references.add(
                            new AssetReference(kind, path, userFor(node.source().label())))));
    return references;
  }

  static String userFor(String nodeName) {
    return "the node \"" + nodeName + "\"";
  }

  /** A sentence such as "the node needs a.png, which is missing". */
  public String describe(String fault) {
    return user + " needs " + path + ", which " + fault;
  }
}
