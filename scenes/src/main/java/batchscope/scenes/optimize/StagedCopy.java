package batchscope.scenes.optimize;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.problem.Problem;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.Reporter;
import batchscope.scenes.csb.Csb;
import batchscope.scenes.csb.Reference;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.json.SceneJson;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.publish.Delivery;
import batchscope.scenes.publish.Progress;
import batchscope.scenes.publish.Publication;
import batchscope.scenes.publish.Publisher;
import batchscope.scenes.saving.NeededFiles;
import batchscope.scenes.tree.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A patched scene and all that it needs, put together in a scratch folder. */
final class StagedCopy {
  /** The name by which a {@code .csd} finds its resource folder. */
  private static final String STUDIO_FOLDER = "cocosstudio";

  private final Subject subject;
  private final Path stage;
  private final Path sceneFile;
  private final List<Path> inputs = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  StagedCopy(Subject subject, Patch patch, Scratch scratch, Progress progress) throws IOException {
    this.subject = subject;
    stage = scratch.newFolder();
    SceneFormat format = SceneFormat.of(subject.file()).orElseThrow();
    Overlay overlay = new Overlay(scratch);
    overlay.addAll(patch.files());
    Scene scene = subject.copy(overlay.over(subject.resources()));
    patch.editOf(scene).apply();
    List<AssetFile> needed = NeededFiles.of(scene);
    Path resources = resourcesFor(needed, format);
    inputs.add(subject.file());
    for (int i = 0; i < needed.size(); i++) {
      progress.step("Copying assets", i, needed.size());
      Files.copy(needed.get(i).path(), withFolders(resources.resolve(needed.get(i).key())));
      inputs.add(needed.get(i).path());
    }
    // A .scene.json has its resources beside it, wherever --root said that they were.
    String name = String.valueOf(subject.file().getFileName());
    sceneFile =
        withFolders(resources.resolve(format == SceneFormat.SCENE_JSON ? name : subject.path()));
    if (format == SceneFormat.SCENE_JSON) {
      Files.writeString(sceneFile, SceneJson.write(scene, path -> relative(path, scene)), UTF_8);
    } else if (patch.steps().isEmpty()) {
      Files.write(sceneFile, Limits.read(subject.file()));
    } else {
      Files.write(sceneFile, patched(patch, overlay.over(subject.resources()), format));
    }
    requireSelfContained();
    if (format.isStudio()) {
      publish(resources, scratch.newFolder(), progress);
      if (format == SceneFormat.CSB) {
        dropSources(patch, resources);
      }
    } else {
      scene.problems().stream()
          .filter(problem -> problem.code().equals(Problem.MISSING_FILE))
          .map(Problem::message)
          .distinct()
          .forEach(warnings::add);
    }
  }

  /** An absolute path within a file that is copied as it is still leads to the original. */
  private void requireSelfContained() throws BadFileException {
    for (AssetFile file : NeededFiles.of(reopen())) {
      if (!file.path().startsWith(stage)) {
        throw new BadFileException(
            subject.file(),
            "it names %s by an absolute path, so a copy would not stand alone; make the path relative"
                .formatted(file.path()));
      }
    }
  }

  /** So deep in the stage that what lies outside the resource folder keeps its relative path. */
  private Path resourcesFor(List<AssetFile> needed, SceneFormat format) throws BadFileException {
    Path top = subject.resources();
    for (AssetFile file : needed) {
      while (!subject.resources().resolve(file.key()).normalize().startsWith(top)) {
        if (format.isStudio()) {
          throw new BadFileException(
              subject.file(),
              "it needs " + file.key() + ", which is not within the resource folder; see --root");
        }
        top = top.resolveSibling("");
      }
    }
    return format == SceneFormat.CSD
        ? stage.resolve(STUDIO_FOLDER)
        : stage.resolve(top.relativize(subject.resources()));
  }

  private static Path withFolders(Path file) throws IOException {
    Files.createDirectories(file.normalize().resolveSibling(""));
    return file.normalize();
  }

  /** As the file is spelled in the copy, which an absolute path would lead out of. */
  private static String relative(String reference, Scene scene) {
    AssetFile file = scene.assets().find(reference, Reporter.SILENT);
    return file == null ? reference : file.key();
  }

  private byte[] patched(Patch patch, Assets assets, SceneFormat format) throws IOException {
    StudioFile document = StudioFile.open(subject.file(), assets);
    patch.editOf(document.scene()).apply();
    byte[] csd = document.csd();
    return format == SceneFormat.CSD ? csd : Csb.compile(Xml.parse(subject.file(), csd)).bytes();
  }

  /** Puts what the game loads beside what it is made from. */
  private void publish(Path resources, Path aside, Progress progress) throws IOException {
    Publication published;
    try {
      published = Publisher.publish(sceneFile, aside, progress);
    } catch (BadFileException e) {
      String reason = String.valueOf(e.getMessage()).replace(resources + File.separator, "");
      warnings.add("the copy is not published: " + reason);
      return;
    }
    warnings.addAll(published.warnings());
    Assets staged = new Assets(resources, none -> null);
    for (String name :
        Stream.concat(published.scenes().stream(), published.assets().stream()).toList()) {
      AssetFile twin = staged.find(name, Reporter.SILENT);
      Path target = twin == null ? withFolders(resources.resolve(name)) : twin.path();
      Files.move(aside.resolve(name), target, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /** Changed nested scenes are drafted as sources, for which a published scene has no use. */
  private static void dropSources(Patch patch, Path resources) throws IOException {
    for (String name : patch.files().keySet()) {
      if (name.endsWith(".csd") && Files.exists(resources.resolve(Reference.publishedName(name)))) {
        Files.deleteIfExists(resources.resolve(name));
      }
    }
  }

  Scene reopen() throws BadFileException {
    return SceneFormat.open(sceneFile);
  }

  Copy deliver(Path folder, Progress progress) throws IOException {
    Path target = folder.resolve(stage.relativize(sceneFile));
    if (Files.exists(target) && Files.isSameFile(target, subject.file())) {
      throw new BadFileException(
          target, "the copy would be the scene itself; choose another folder");
    }
    Map<String, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(stage)) {
      all.filter(Files::isRegularFile)
          .forEach(
              file ->
                  files.put(
                      stage.relativize(file).toString().replace(File.separatorChar, '/'), file));
    }
    Delivery.deliver(files, inputs, folder, progress);
    return new Copy(target, List.copyOf(warnings));
  }
}
