package batchscope.scenes.sample;

import batchscope.renderer.capture.Capture;
import batchscope.renderer.frame.BreakCause;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.DataFolder;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A built-in scene, which is an ordinary {@code .scene.json} with ordinary assets, or a built-in
 * capture.
 *
 * @param name its file's name without the suffix
 * @param description one line
 * @param suffix that of a scene, or of a capture
 */
public record Sample(String name, String title, String description, String suffix) {
  public static final Sample DEFAULT =
      new Sample(
          "lantern-vale",
          "Lantern Vale",
          "A platform game's screen, whose batches break as a real game's do.");

  /** What the agent recorded of the small game in {@code agent/stand-in}. */
  public static final Sample RUNNING_GAME =
      new Sample(
          "fireflies",
          "Fireflies, a Running Game",
          "One frame of a game, as the agent captured it.",
          Capture.EXTENSION);

  /** All the scenes. The default comes first. */
  public static final List<Sample> ALL =
      Stream.concat(
              Stream.of(DEFAULT),
              Arrays.stream(BreakCause.values())
                  .filter(BreakCause::arisesInScenes)
                  .map(Sample::showing))
          .toList();

  public Sample(String name, String title, String description) {
    this(name, title, description, SceneFormat.SCENE_JSON.suffix());
  }

  /** The small scene that shows one cause of a break. */
  public static Sample showing(BreakCause cause) {
    String name = cause.code();
    return switch (cause) {
      case TEXTURE -> new Sample(name, "Texture", "Sprites from two images alternate.");
      case BLEND -> new Sample(name, "Blend Function", "Additive glows lie between sprites.");
      case PROGRAM -> new Sample(name, "Program", "One sprite has a shader of its own.");
      case PROGRAM_STATE ->
          new Sample(name, "Program State", "Users of one shader each have their own uniforms.");
      case COMMAND_TYPE -> new Sample(name, "Command Type", "LayerColors lie between sprites.");
      case QUEUE_GROUP ->
          new Sample(name, "Queue Group", "Global Z puts equal sprites in different queues.");
      case GROUP -> new Sample(name, "Group", "A ClippingNode draws in a queue of its own.");
      case SKIP_BATCHING -> new Sample(name, "Skip Batching", "A sprite asks to be drawn alone.");
      case BUFFER_FULL ->
          new Sample(name, "Buffer Full", "18,000 particles overflow the vertex buffer.");
      case PASS, ENGINE -> throw new IllegalArgumentException("no scene can show " + name);
    };
  }

  public String fileName() {
    return name + suffix;
  }

  public Scene open() throws IOException {
    return SceneFormat.open(unpack());
  }

  /** Returns the scene's file in the data folder, where the samples share one set of assets. */
  public Path unpack() throws IOException {
    return copyTo(DataFolder.samples());
  }

  /** Writes the scene and the assets that a folder lacks, and returns the scene's file. */
  public Path copyTo(Path folder) throws IOException {
    FileSet files = new FileSet(folder);
    for (Map.Entry<String, byte[]> file : SampleFiles.assetsWith(fileName()).entrySet()) {
      files.add(new AssetPath(file.getKey()), file::getValue, OverwritePolicy.BACK_UP);
    }
    files.write(Progress.NONE);
    return folder.resolve(fileName());
  }
}
