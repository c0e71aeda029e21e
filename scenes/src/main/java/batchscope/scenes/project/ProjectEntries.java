package batchscope.scenes.project;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.format.ccs.StudioProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists files in a {@code .ccs} as Studio does. The rest of its text stays byte for byte. */
public final class ProjectEntries {
  private static final String FOLDER = "Folder";
  private static final String SCENE = "Project";
  private static final String SHEET_LIST = "PlistInfo";
  private static final String NAME = "Name";

  /** A {@code .plist} is not here: Studio's entry for one stands for files that Studio unpacks. */
  private static final Map<String, String> ELEMENTS =
      Map.of(
          "csd",
          SCENE,
          "csi",
          SHEET_LIST,
          "png",
          "Image",
          "jpg",
          "Image",
          "fnt",
          "Fnt",
          "ttf",
          "TTF",
          "tmx",
          "TmxFile",
          "mp3",
          "Audio",
          "wav",
          "Audio");

  private final XmlText text;
  private final Map<String, XmlTag> folders = new HashMap<>();
  private final Set<String> listed = new HashSet<>();
  private final Map<String, Runnable> removals = new HashMap<>();

  private ProjectEntries(XmlText text) {
    this.text = text;
  }

  /**
   * Lists new files in the projects of their resource folder, as part of the same write. If a
   * project cannot be updated, a note says why and the files are written all the same.
   *
   * @param added a scene, and then the files that come with it
   */
  public static void addTo(FileSet files, Path resources, Map<AssetPath, FileSet.Content> added) {
    for (Path project : StudioProject.filesOf(resources)) {
      files.update(
          project,
          notes -> {
            try {
              return updated(project, added, List.of(), notes);
            } catch (BadFileException e) {
              notes.accept(
                  "the project's list could not be updated, and publishing the project skips a scene that it lacks (%s)"
                      .formatted(e.getMessage()));
              return null;
            }
          });
    }
  }

  /** Has the entries of files follow them to their new paths, as part of the same write. */
  public static void move(FileSet files, Path resources, Map<AssetPath, AssetPath> newPaths) {
    Map<String, AssetPath> byKey = new HashMap<>();
    newPaths.forEach((from, to) -> byKey.put(keyOf("", from.text()), to));
    for (Path project : StudioProject.filesOf(resources)) {
      files.update(
          project,
          notes -> {
            byte[] bytes = Limits.read(project);
            XmlElement solution = Xml.parse(project, bytes);
            ProjectEntries entries = new ProjectEntries(XmlText.of(bytes, solution));
            entries.index(solution, "");
            if (!entries.folders.containsKey("") || !entries.follow(solution, "", byKey)) {
              return null;
            }
            if (!FileTrees.contains(FileTrees.folderOf(project), project)) {
              throw new BadFileException(project, "it is a link to another folder");
            }
            entries.dropEmptiedFolders(solution);
            return entries.text.toBytes();
          });
    }
  }

  /** Returns whether any entry below {@code parent} has changed. */
  private boolean follow(XmlElement parent, String folder, Map<String, AssetPath> newPaths) {
    boolean changed = false;
    for (XmlElement child : parent.children()) {
      if (child.name().equals(FOLDER) || child.name().matches("SolutionFolder|Group|RootFolder")) {
        changed |=
            follow(
                child,
                child.name().equals(FOLDER) ? keyOf(folder, child.string(NAME, "")) : folder,
                newPaths);
        continue;
      }
      for (String attribute : List.of("Image", "PListFile", NAME)) {
        AssetPath path = newPaths.get(keyOf(folder, child.string(attribute, "")));
        if (path == null) {
          continue;
        }
        changed = true;
        XmlTag entry = text.tagOf(child).set(attribute, path.fileName());
        XmlTag home = tagOf(path.sibling("."));
        if (!attribute.equals("Image") && !home.children().contains(entry)) {
          text.tagOf(parent).remove(entry);
          home.add(entry);
        }
      }
    }
    return changed;
  }

  private void dropEmptiedFolders(XmlElement parent) {
    for (XmlElement child : parent.children()) {
      dropEmptiedFolders(child);
      if (child.name().equals(FOLDER)
          && !child.children().isEmpty()
          && text.tagOf(child).isHollow()) {
        text.tagOf(parent).remove(text.tagOf(child));
      }
    }
  }

  /** Studio shows the image of a font or a sheet only as part of that. */
  private static boolean isImageOfAnother(AssetPath file, Set<AssetPath> files) {
    return "Image".equals(elementFor(file))
        && Stream.of(".fnt", ".plist").map(file::withExtension).anyMatch(files::contains);
  }

  private static @Nullable String elementFor(AssetPath file) {
    String name = file.toString();
    return ELEMENTS.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
  }

  /** The project with {@code added} listed and {@code removed} not, or null if it is so already. */
  static byte @Nullable [] updated(
      Path project,
      Map<AssetPath, FileSet.Content> added,
      List<AssetPath> removed,
      Consumer<String> notes)
      throws BadFileException {
    byte[] bytes = Limits.read(project);
    XmlElement solution = Xml.parse(project, bytes);
    ProjectEntries entries = new ProjectEntries(XmlText.of(bytes, solution));
    entries.index(solution, "");
    if (!entries.folders.containsKey("")) {
      throw solution.error("there is no <RootFolder>");
    }
    List<AssetPath> listed = new ArrayList<>();
    for (AssetPath file : added.keySet()) {
      if (!isImageOfAnother(file, added.keySet())
          && entries.list(file, requireNonNull(added.get(file)))) {
        listed.add(file);
      }
    }
    boolean unlisted = false;
    for (AssetPath file : removed) {
      unlisted |= entries.unlist(file);
    }
    if (listed.isEmpty() && !unlisted) {
      return null;
    }
    Path home = FileTrees.folderOf(project);
    if (!Files.isWritable(project)
        || !Files.isWritable(home)
        || !FileTrees.contains(home, project)) {
      throw new BadFileException(project, "it is read-only, or a link to another folder");
    }
    if (added.keySet().stream().limit(1).anyMatch(listed::contains)) {
      notes.accept("added it to " + project.getFileName());
    }
    return entries.text.toBytes();
  }

  private void index(XmlElement parent, String folder) {
    for (XmlElement child : parent.children()) {
      String key = keyOf(folder, child.string(NAME, ""));
      if (child.name().equals("RootFolder")) {
        folders.putIfAbsent("", text.tagOf(child));
      } else if (child.name().equals(FOLDER)) {
        folders.putIfAbsent(key, text.tagOf(child));
      } else if (!parent.name().equals("PlistImageFolder")) {
        listed.add(key);
        removals.put(key, () -> text.tagOf(parent).remove(text.tagOf(child)));
      }
      index(child, child.name().equals(FOLDER) ? key : folder);
    }
  }

  /** Projects come from file systems that ignore letter case, and how accents are stored. */
  private static String keyOf(String folder, String name) {
    return folder + "/" + AssetPath.folded(AssetPath.slashed(name));
  }

  /** Returns whether there was an entry. */
  private boolean unlist(AssetPath file) {
    Optional<Runnable> removal = Optional.ofNullable(removals.remove(keyOf("", file.text())));
    removal.ifPresent(Runnable::run);
    return removal.isPresent();
  }

  /** Returns whether an entry was made. */
  private boolean list(AssetPath file, FileSet.Content content) throws BadFileException {
    String element = elementFor(file);
    if (element == null || !listed.add(keyOf("", file.text()))) {
      return false;
    }
    XmlTag entry = new XmlTag(element).set(NAME, file.fileName());
    if (element.equals(SCENE)) {
      XmlElement properties =
          Xml.parse(Path.of(file.text()), content.bytes()).child("PropertyGroup");
      entry.set("Type", properties == null ? "Scene" : properties.string("Type", "Scene"));
    } else if (element.equals(SHEET_LIST)) {
      entry.set("Type", "Plist");
    }
    tagOf(file.sibling(".")).add(entry);
    return true;
  }

  private XmlTag tagOf(AssetPath folder) {
    String key = folder.text().isEmpty() ? "" : keyOf("", folder.text());
    XmlTag tag = folders.get(key);
    if (tag == null) {
      tag = new XmlTag(FOLDER).set(NAME, folder.fileName());
      tagOf(folder.sibling(".")).add(tag);
      folders.put(key, tag);
    }
    return tag;
  }
}
