package batchscope.app.document;

import batchscope.inspector.control.TaskRunner;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.image.ImageFiles;
import java.nio.file.Path;
import java.util.List;

/** Takes in a scene's changed assets, whose images it decodes on another thread first. */
final class AssetReloader {
  private final TaskRunner decoder = new TaskRunner("Reloading");

  void start(String name, Assets assets, Runnable ifChanged) {
    List<Path> changed = assets.changedFiles();
    Runnable reload =
        () -> {
          if (assets.reloadIfChanged()) {
            ifChanged.run();
          }
        };
    decoder.start(
        name,
        progress -> {
          changed.forEach(ImageFiles::preload);
          return assets;
        },
        unused -> reload.run(),
        why -> reload.run());
  }
}
