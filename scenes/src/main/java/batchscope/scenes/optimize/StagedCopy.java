package batchscope.scenes.optimize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.standin.StandInFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.StudioReferences;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.project.PublishedFiles;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.tree.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A patched scene and all that it needs, put together in a scratch folder to be proved there. */
final class StagedCopy {
  private final OptimizerInput input;
  private final Patch patch;
  private final Assets assets;
  private final Path stage;
  private final Progress progress;
  private final Path sceneFile;
  private final List<Path> inputs = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  StagedCopy(OptimizerInput input, Patch patch, ScratchFolder scratch, Progress progress)
      throws IOException {
    this.input = input;
    this.patch = patch;
    this.progress = progress;
    stage = scratch.newFolder();
    VirtualFiles virtualFiles = new VirtualFiles(scratch);
    virtualFiles.addAll(patch.files());
    assets = virtualFiles.over(input.assets());
    inputs.add(input.file());
    SceneFormat format = SceneFormat.of(input.file()).orElseThrow();
    sceneFile = format.isStudio() ? stageStudioScene(format) : stageScene(format);
  }

  private Path stageScene(SceneFormat format) throws IOException {
    Scene scene = input.copy(assets);
    patch.editOf(scene).apply();
    AssetPlan plan = planFor(AssetGraph.of(scene));
    FileSet files = sourcesOf(plan, stage);
    // A .scene.json has its resources beside it, wherever --root said that they were.
    Path file = stage.resolve(input.path().fileName());
    if (!format.isWritable()) {
      file = stage.resolve(plan.placeOf(plan.graph().get(plan.graph().roots().get(0))).text());
    } else {
      files.update(file, notes -> SceneJson.write(scene, plan).getBytes(UTF_8));
    }
    files.write(progress);
    return file;
  }

  private Path stageStudioScene(SceneFormat format) throws IOException {
    Path original = input.file();
    byte[] source = Csb.sourceOf(original);
    byte[] patched = patch.steps().isEmpty() ? source : patchedSource();
    AssetPlan plan =
        planFor(
            new AssetGraph(
                assets, StudioReferences.in(Xml.parse(original, patched), input.path().text())));
    byte[] csd = StudioReferences.rewritten(original, patched, plan);
    Path resources =
        format == SceneFormat.CSD ? stage.resolve(StudioProject.RESOURCE_FOLDER) : stage;
    Path file = resources.resolve(input.path().text());
    if (format == SceneFormat.CSB) {
      FileSet files = new FileSet(resources);
      warnings.addAll(PublishedFiles.addTo(files, plan, progress).warnings());
      files.update(
          file,
          notes ->
              Arrays.equals(csd, source)
                  ? Limits.read(original)
                  : Csb.compile(Xml.parse(original, csd)));
      files.write(progress);
    } else {
      FileSet files = sourcesOf(plan, resources);
      files.update(file, notes -> csd);
      files.write(progress);
      publishBesideSources(file, resources);
    }
    return file;
  }

  private byte[] patchedSource() throws BadFileException {
    StudioFile document = StudioFile.open(input.file(), assets.fresh());
    patch.editOf(document.scene()).apply();
    return document.csd();
  }

  private AssetPlan planFor(AssetGraph graph) throws BadFileException {
    inputs.addAll(graph.files());
    return AssetPlan.selfContained(graph);
  }

  private FileSet sourcesOf(AssetPlan plan, Path resources) throws BadFileException {
    AssetGraph graph = plan.graph();
    FileSet files = new FileSet(resources);
    for (Asset asset : plan.copies()) {
      if (!StandInFiles.isStandIn(asset.location(), requireNonNull(asset.file()).path())) {
        files.add(plan.placeOf(asset), () -> plan.contentOf(asset), OverwritePolicy.REFUSE);
      }
    }
    graph
        .references()
        .forEach(it -> graph.faultOf(graph.get(it)).map(it::describe).ifPresent(warnings::add));
    graph.describeForeign(plan.copies().stream()).ifPresent(warnings::add);
    return files;
  }

  private void publishBesideSources(Path file, Path resources) {
    try {
      warnings.addAll(Publisher.publish(file, resources, progress).warnings());
    } catch (BadFileException e) {
      warnings.add(
          "the copy is not published: "
              + String.valueOf(e.getMessage()).replace(resources + File.separator, ""));
    }
  }

  Scene reopen() throws BadFileException {
    return SceneFormat.open(sceneFile);
  }

  WrittenCopy deliver(Path folder) throws IOException {
    Path target = folder.resolve(stage.relativize(sceneFile));
    if (Files.exists(target) && Files.isSameFile(target, input.file())) {
      throw new BadFileException(
          target, "the copy would be the scene itself; choose another folder");
    }
    FileSet files = new FileSet(folder);
    files.protect(inputs);
    try (Stream<Path> all = Files.walk(stage)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        AssetPath name = AssetPath.between(stage, file);
        if (!FileSet.isReserved(name)) {
          files.add(name, () -> Limits.readEvenIfEmpty(file), OverwritePolicy.REPLACE_OWN);
        }
      }
    }
    files.write(progress);
    return new WrittenCopy(target, List.copyOf(warnings));
  }
}
