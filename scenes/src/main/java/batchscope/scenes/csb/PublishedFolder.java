package batchscope.scenes.csb;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.file.XmlElement;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Finds the folder that a {@code .csb}'s paths are relative to, which the file does not state. */
public final class PublishedFolder {
  private PublishedFolder() {}

  /**
   * Among the folders above {@code csb}, the nearest that holds the most of the files it names.
   *
   * @param source the file's content, as {@link Csb#readSource} gives it
   */
  public static Path of(Path csb, XmlElement source) {
    Set<String> paths = new HashSet<>();
    collect(source, paths);
    Path own = csb.toAbsolutePath().normalize().resolveSibling("");
    Path best = own;
    long most = 0;
    for (Path folder = own; folder != null && most < paths.size(); folder = folder.getParent()) {
      Assets assets = new Assets(folder, builtIn -> null);
      long found = paths.stream().filter(p -> assets.find(p, Reporter.SILENT) != null).count();
      if (found > most) {
        most = found;
        best = folder;
      }
    }
    return best;
  }

  private static void collect(XmlElement element, Set<String> paths) {
    String sheet = element.string("Plist", "");
    String path = sheet.isEmpty() ? element.string("Path", "") : sheet;
    if (!path.isEmpty()) {
      paths.add(path.endsWith(".csd") ? Reference.publishedName(path) : path);
    }
    element.children().forEach(child -> collect(child, paths));
  }
}
