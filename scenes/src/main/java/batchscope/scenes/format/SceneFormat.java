package batchscope.scenes.format;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.FrameCache;
import batchscope.scenes.asset.ResourceRoot;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.file.output.FileTransaction;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.csd.Csd;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.tree.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The kinds of file that hold a scene, known by their suffix in any letter case. */
public enum SceneFormat {
  SCENE_JSON(".scene.json", "Batchscope scene") {
    @Override
    Scene read(Path file, OpenOptions options) throws BadFileException {
      byte[] bytes = Limits.read(file);
      ResourceRoot claimed = ResourceRoots.claimedBy(file, SceneJson.resourceFolder(file, bytes));
      return SceneJson.parse(file, bytes, options.assetsOr(() -> claimed));
    }
  },
  CSD(".csd", "Cocos Studio scene") {
    @Override
    Scene read(Path file, OpenOptions options) throws BadFileException {
      return studioScene(file, Limits.read(file), options);
    }
  },
  CSB(".csb", "Published Cocos Studio scene") {
    @Override
    Scene read(Path file, OpenOptions options) throws BadFileException {
      Scene scene = studioScene(file, Csb.sourceOf(file), options);
      List<String> listed = Csb.listedSheets(file);
      List<String> named =
          scene.frames().order().stream().map(FrameCache.SheetName::reference).toList();
      if (Collections.indexOfSubList(named, listed) != 0) {
        scene.set(Scene.ATLASES, listed);
      }
      Csb.checkBuildId(
          new AssetFile(String.valueOf(file.getFileName()), file), scene.readingReporter(null));
      return scene;
    }
  },
  TMX(".tmx", "Tiled map") {
    @Override
    Scene read(Path file, OpenOptions options) throws BadFileException {
      return MapScene.read(
          file,
          options.assetsOr(() -> ResourceRoot.of(FileTrees.folderOf(file))),
          options.mapClass());
    }
  },
  EXPORT_JSON(".ExportJson", "Cocos Studio armature") {
    @Override
    Scene read(Path file, OpenOptions options) throws BadFileException {
      return ArmatureScene.read(
          file, options.assetsOr(() -> ResourceRoot.of(FileTrees.folderOf(file))));
    }
  };

  private final String suffix;
  private final String description;

  SceneFormat(String suffix, String description) {
    this.suffix = suffix;
    this.description = description;
  }

  abstract Scene read(Path file, OpenOptions options) throws BadFileException;

  public String suffix() {
    return suffix;
  }

  public String description() {
    return description;
  }

  public boolean isWritable() {
    return this != TMX && this != EXPORT_JSON;
  }

  /** Whether it holds only what Cocos Studio knows. */
  public boolean isStudio() {
    return this == CSD || this == CSB;
  }

  /** Only the last dot counts, since a copy of a scene is often named "menu.scene (1).json". */
  public static Optional<SceneFormat> of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(
            format ->
                name.endsWith(
                    format
                        .suffix
                        .substring(format.suffix.lastIndexOf('.'))
                        .toLowerCase(Locale.ROOT)))
        .findFirst();
  }

  public static Scene open(Path file) throws BadFileException {
    return open(file, OpenOptions.DEFAULT);
  }

  public static Scene open(Path file, OpenOptions options) throws BadFileException {
    FileTransaction.recover(FileTrees.folderOf(file));
    if (!Files.exists(file)) {
      throw new BadFileException(file, "no such file");
    }
    if (options.root() != null && !Files.isDirectory(options.root())) {
      throw new BadFileException(options.root(), "no such folder");
    }
    if (StudioProject.isProject(file)) {
      StudioProject project = StudioProject.open(file);
      String scenes =
          project.scenes().stream().map(scene -> "\n  " + scene).collect(Collectors.joining());
      throw new BadFileException(file, "this is a project; name one of its scenes:" + scenes);
    }
    Optional<SceneFormat> format = of(file);
    if (format.isEmpty()) {
      String known =
          Arrays.stream(values()).map(SceneFormat::suffix).collect(Collectors.joining(", "));
      throw new BadFileException(file, "this is not a scene; a scene's name ends in " + known);
    }
    Scene scene = format.get().read(file, options);
    SceneLimits.require(file, scene);
    return scene;
  }

  private static Scene studioScene(Path file, byte[] source, OpenOptions options)
      throws BadFileException {
    XmlElement document = Xml.parse(file, source);
    return Csd.of(
            file, document, options.assetsOr(() -> ResourceRoots.ofStudioScene(file, document)))
        .scene();
  }
}
