package batchscope.scenes.publish;

import batchscope.scenes.csb.Csb;
import batchscope.scenes.csb.PublishedFolder;
import batchscope.scenes.csb.Reference;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.publish.Output.Role;
import batchscope.scenes.studio.StudioProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Publishes scenes, with the scenes nested in them and all that they need. Either the whole result
 * is written or nothing is.
 */
public final class Publisher {
  private final Manifest manifest;
  private final AssetCollector assets;
  private final SheetCollector sheets;
  private final Progress progress;

  /** The scenes being compiled, outermost first. */
  private final List<String> enclosing = new ArrayList<>();

  private Publisher(Path resources, Progress progress) {
    this.progress = progress;
    manifest = new Manifest(resources);
    assets = new AssetCollector(manifest);
    sheets = new SheetCollector(manifest, assets);
  }

  /**
   * Publishes every scene of a {@code .ccs} file or a folder, or one scene, into {@code folder}.
   */
  public static Publication publish(Path source, Path folder, Progress progress)
      throws BadFileException {
    StudioProject project =
        StudioProject.isProject(source) ? StudioProject.open(source) : of(source);
    Publisher publisher = new Publisher(project.resources(), progress);
    for (Path missing : project.missing()) {
      publisher.manifest.warn(
          "the project lists " + publisher.manifest.nameOf(missing) + ", which is missing");
    }
    List<Path> scenes = project.scenes();
    if (scenes.isEmpty()) {
      throw new BadFileException(source, "the project has no scene to publish");
    }
    for (int i = 0; i < scenes.size(); i++) {
      String name = publisher.manifest.nameOf(scenes.get(i));
      progress.step("Compiling " + name, i, scenes.size());
      publisher.addScene(Reference.publishedName(name), scenes.get(i));
    }
    return publisher.writeTo(folder);
  }

  /**
   * Publishes one scene, which need not be saved, as the file {@code csb}. What it needs goes into
   * the folder of that file or, if that is within {@code resources}, into {@code resources}.
   *
   * @param csd the root element of the scene's {@code .csd}
   * @param resources the folder that the scene's paths are relative to
   */
  public static Publication publishAs(XmlElement csd, Path resources, Path csb, Progress progress)
      throws BadFileException {
    Publisher publisher = new Publisher(resources, progress);
    Path target = csb.toAbsolutePath().normalize();
    boolean inPlace = target.startsWith(publisher.manifest.resources());
    String name =
        inPlace ? publisher.manifest.nameOf(target) : String.valueOf(target.getFileName());
    progress.step("Compiling " + name, 0, 1);
    publisher.addSource(name, csd, Role.CHOSEN);
    return publisher.writeTo(inPlace ? resources : target.resolveSibling(""));
  }

  private static StudioProject of(Path scene) throws BadFileException {
    Path file = scene.toAbsolutePath().normalize();
    Path resources =
        isPublished(file)
            ? PublishedFolder.of(file, Csb.readSource(file))
            : StudioProject.resourceFolderOf(file);
    return new StudioProject("", resources, List.of(file), List.of());
  }

  private static boolean isPublished(Path scene) {
    return scene.toString().toLowerCase(Locale.ROOT).endsWith(".csb");
  }

  private void addScene(String name, Path file) throws BadFileException {
    if (manifest.has(name)) {
      return;
    }
    if (isPublished(file)) {
      addNeeds(name, Csb.compile(Csb.readSource(file)));
      manifest.put(name, Output.copyOf(Role.SCENE, file));
    } else {
      addSource(name, Xml.read(file), Role.SCENE);
    }
  }

  private void addSource(String name, XmlElement csd, Role role) throws BadFileException {
    Csb.Compiled compiled = Csb.compile(csd);
    addNeeds(name, compiled);
    manifest.put(name, new Output(role, null, compiled::bytes));
  }

  private void addNeeds(String name, Csb.Compiled scene) throws BadFileException {
    enclosing.add(name);
    for (Reference reference : scene.references()) {
      Need need = new Need(reference, name);
      switch (reference.kind()) {
        case SCENE -> addNested(need);
        case FRAME, MARKED_IMAGE -> sheets.add(need);
        default -> assets.add(reference.kind(), reference.path(), need);
      }
    }
    enclosing.remove(enclosing.size() - 1);
  }

  private void addNested(Need need) throws BadFileException {
    String source = need.inside(need.reference().path());
    String name = Reference.publishedName(source);
    if (enclosing.contains(name)) {
      throw need.error(
          "the scenes include each other: " + String.join(" > ", enclosing) + " > " + name);
    }
    if (enclosing.size() >= Limits.NESTING) {
      throw need.error("scenes are nested deeper than the limit of " + Limits.NESTING);
    }
    Path file = manifest.find(source);
    if (file == null) {
      // A scene whose source is lost is still there as it was published.
      file = manifest.find(name);
    }
    if (file == null) {
      manifest.warn(need.missing(source));
      return;
    }
    addScene(name, file);
  }

  private Publication writeTo(Path folder) throws BadFileException {
    sheets.pack(progress);
    List<String> replaced = Delivery.publish(manifest, folder, progress);
    if (!replaced.isEmpty()) {
      manifest.warn(
          "files that Batchscope had not written were replaced, and are kept in %s: %s"
              .formatted(folder.resolve(Delivery.REPLACED), String.join(", ", replaced)));
    }
    return manifest.publication(folder);
  }
}
