package batchscope.scenes.saving;

import batchscope.renderer.file.SafeFiles;
import batchscope.scenes.csb.Reference;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.XmlTag;
import batchscope.scenes.file.XmlText;
import batchscope.scenes.studio.StudioProject;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists files in a {@code .ccs} as Studio does. The rest of its text stays byte for byte. */
final class ProjectEntries {
  private static final String FOLDER = "Folder";
  private static final String SCENE = "Project";
  private static final String NAME = "Name";

  /** A {@code .plist} is not here: Studio's entry for one stands for files that Studio unpacks. */
  private static final Map<String, String> ELEMENTS =
      Map.of(
          "csd", SCENE,
          "png", "Image",
          "jpg", "Image",
          "fnt", "Fnt",
          "ttf", "TTF",
          "tmx", "TmxFile",
          "mp3", "Audio",
          "wav", "Audio");

  private final Path resources;
  private final XmlText text;
  private final Map<String, XmlTag> folders = new HashMap<>();
  private final Set<String> listed = new HashSet<>();

  private ProjectEntries(Path resources, XmlText text) {
    this.resources = resources;
    this.text = text;
  }

  /**
   * Lists a scene that has been saved, and the files that came with it, in the projects of its
   * resource folder.
   *
   * @return what the user should know, failures included: the scene is saved in any case
   */
  static List<String> add(Path scene, Collection<Path> copies) {
    Path resources = StudioProject.resourceFolderOf(scene);
    List<Path> files = new ArrayList<>(List.of(scene));
    copies.stream()
        .filter(copy -> copy.startsWith(resources) && !isImageOfAnother(copy, copies))
        .sorted()
        .forEach(files::add);
    List<String> notes = new ArrayList<>();
    for (Path project : StudioProject.filesOf(resources)) {
      try {
        if (addTo(project, resources, files)) {
          notes.add("added it to " + project.getFileName());
        }
      } catch (IOException e) {
        notes.add(
            "the project's list could not be updated, and publishing the project skips a scene that it lacks (%s)"
                .formatted(BadFileException.of(project, e).getMessage()));
      }
    }
    return notes;
  }

  /** Studio shows the image of a font or a sheet only as part of that. */
  private static boolean isImageOfAnother(Path file, Collection<Path> files) {
    return "Image".equals(elementFor(file))
        && List.of(".fnt", ".plist").stream()
            .map(suffix -> Path.of(Reference.withExtension(file.toString(), suffix)))
            .anyMatch(files::contains);
  }

  private static @Nullable String elementFor(Path file) {
    String name = file.toString();
    return ELEMENTS.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
  }

  /** Returns whether the first of the files was new to the project. */
  private static boolean addTo(Path project, Path resources, List<Path> files) throws IOException {
    byte[] bytes = Limits.read(project);
    XmlElement solution = Xml.parse(project, bytes);
    ProjectEntries entries = new ProjectEntries(resources, XmlText.of(bytes, solution));
    entries.index(solution, "");
    if (!entries.folders.containsKey("")) {
      throw solution.error("there is no <RootFolder>");
    }
    List<Path> added = new ArrayList<>();
    for (Path file : files) {
      if (entries.list(file)) {
        added.add(file);
      }
    }
    if (!added.isEmpty()) {
      SafeFiles.write(project, entries.text.toBytes());
    }
    return added.contains(files.get(0));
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
      }
      index(child, child.name().equals(FOLDER) ? key : folder);
    }
  }

  /** Projects come from file systems that ignore letter case, and how accents are stored. */
  private static String keyOf(String folder, String name) {
    String composed = Normalizer.normalize(Relocation.slashed(name), Normalizer.Form.NFC);
    return folder + "/" + composed.toLowerCase(Locale.ROOT);
  }

  /** Returns whether an entry was made. */
  private boolean list(Path file) throws BadFileException {
    String element = elementFor(file);
    if (element == null || !listed.add(keyOf("", Relocation.relative(resources, file)))) {
      return false;
    }
    XmlTag entry = new XmlTag(element).set(NAME, String.valueOf(file.getFileName()));
    if (element.equals(SCENE)) {
      XmlElement properties = Xml.read(file).child("PropertyGroup");
      entry.set("Type", properties == null ? "Scene" : properties.string("Type", "Scene"));
    }
    tagOf(file.resolveSibling("")).add(entry);
    return true;
  }

  private XmlTag tagOf(Path folder) {
    String key = folder.equals(resources) ? "" : keyOf("", Relocation.relative(resources, folder));
    XmlTag tag = folders.get(key);
    if (tag == null) {
      tag = new XmlTag(FOLDER).set(NAME, String.valueOf(folder.getFileName()));
      tagOf(folder.resolveSibling("")).add(tag);
      folders.put(key, tag);
    }
    return tag;
  }
}
