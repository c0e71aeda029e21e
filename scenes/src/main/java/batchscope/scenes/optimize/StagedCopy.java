package batchscope.scenes.optimize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.standin.StandInFiles;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.format.OpenOptions;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.dependency.Asset;
import batchscope.scenes.format.dependency.AssetGraph;
import batchscope.scenes.format.dependency.AssetPlan;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.format.json.SceneJson;
import batchscope.scenes.project.CodeNeeds;
import batchscope.scenes.project.ProjectEntries;
import batchscope.scenes.project.PublishedFiles;
import batchscope.scenes.project.Publisher;
import batchscope.scenes.project.code.CodeLine;
import batchscope.scenes.project.code.GameCode;
import batchscope.scenes.project.code.RememberedCode;
import batchscope.scenes.tree.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The optimised scenes and all that they need, put together in a scratch folder to be checked
 * there.
 */
final class StagedCopy {
  /** The folder of the published game. */
  private static final String GAME = "res";

  private final OptimizerInput input;
  private final GameCode code;
  private final Candidate candidate;
  private final Path stage;
  private final Path folder;
  private final Progress progress;
  private final Path resources;
  private final Map<String, Path> scenes = new LinkedHashMap<>();
  private final List<Path> inputs = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  /** The staged scene or project, if it is one of sources. */
  private @Nullable Path toPublish;

  /**
   * Fills {@code stage} with what {@link #deliver} will write into {@code folder}, but for what
   * {@link #publish} adds.
   */
  StagedCopy(
      OptimizerInput input,
      GameCode code,
      Candidate candidate,
      Path stage,
      Path folder,
      Progress progress)
      throws IOException {
    this.input = input;
    this.code = code;
    this.candidate = candidate;
    this.stage = stage;
    this.folder = folder;
    this.progress = progress;
    input.scenes().forEach(scene -> inputs.add(scene.file()));
    SceneFormat format = input.format();
    if (format == SceneFormat.CSD) {
      resources = stage.resolve(StudioProject.RESOURCE_FOLDER);
      stageSources();
    } else if (format == SceneFormat.CSB) {
      resources = input.project() == null ? stage : stage.resolve(GAME);
      stagePublished();
    } else {
      resources = stage;
      stageScene(input.scenes().get(0));
    }
  }

  private void stageScene(InputScene only) throws IOException {
    candidate.files(document -> !document.equals(only.key()));
    Scene scene = candidate.open(only.key());
    AssetPlan plan = planFor(AssetGraph.of(scene));
    FileSet files = sourcesOf(plan);
    // A .scene.json has its resources beside it, wherever --root said that they were.
    Path file = stage.resolve(new AssetPath(only.key()).fileName());
    if (!input.format().isWritable()) {
      file = stage.resolve(plan.placeOf(plan.graph().get(plan.graph().roots().get(0))).text());
    } else {
      files.update(file, notes -> SceneJson.write(scene, plan).getBytes(UTF_8));
    }
    files.write(progress);
    scenes.put(only.key(), file);
  }

  private AssetPlan planForStudio() throws IOException {
    List<AssetReference> roots = new ArrayList<>();
    for (InputScene scene : input.scenes()) {
      roots.add(
          new AssetReference(AssetKind.SCENE, candidate.nameOf(scene.key()), StudioProject.USER));
      scenes.put(scene.key(), resources.resolve(scene.key()));
    }
    return planFor(new AssetGraph(candidate.assetsWithDocuments(), roots));
  }

  private void stagePublished() throws IOException {
    AssetPlan plan = planForStudio();
    FileSet files = new FileSet(resources);
    warnings.addAll(
        PublishedFiles.addTo(files, plan, CodeNeeds.of(plan.graph(), () -> code), progress)
            .warnings());
    files.write(progress);
    copyTheRest();
  }

  private void stageSources() throws IOException {
    sourcesOf(planForStudio()).write(progress);
    copyTheRest();
    Path source = input.project() == null ? scenes.values().iterator().next() : resources;
    for (Path project :
        input.project() == null ? List.<Path>of() : StudioProject.filesOf(input.resources())) {
      inputs.add(project);
      Path copy =
          Files.write(stage.resolve(String.valueOf(project.getFileName())), Limits.read(project));
      source = project.equals(input.source()) ? copy : source;
    }
    Map<AssetPath, FileSet.Content> added = new TreeMap<>();
    candidate
        .proposals()
        .forEach(
            proposal ->
                proposal
                    .files()
                    .forEach((name, bytes) -> added.put(new AssetPath(name), () -> bytes)));
    FileSet listing = new FileSet(stage);
    ProjectEntries.addTo(listing, resources, added);
    listing.write(progress);
    toPublish = source;
  }

  /** Publishes staged sources. It touches nothing of the optimiser's, so any thread may call it. */
  void publish() {
    Path source = toPublish;
    if (source == null) {
      return;
    }
    try {
      warnings.addAll(
          Publisher.publish(source, stage.resolve(GAME), staged -> code, progress).warnings());
      if (input.project() == null) {
        warnings.addAll(Publisher.publish(source, resources, staged -> code, progress).warnings());
      }
    } catch (BadFileException e) {
      warnings.add(
          "the copy is not published: "
              + String.valueOf(e.getMessage()).replace(resources + File.separator, ""));
    }
  }

  /** A project comes whole, since its game may load any file in it. */
  private void copyTheRest() throws IOException {
    if (input.project() == null) {
      return;
    }
    Path from = FileTrees.real(input.resources());
    Path out = FileTrees.real(folder);
    FileSet files = new FileSet(resources);
    Map<String, AssetPath> staged = stagedNames();
    try (Stream<Path> all = Files.walk(from)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        AssetPath name = AssetPath.between(from, file);
        boolean isHidden =
            name.names().stream()
                .anyMatch(each -> each.startsWith(".") && !each.endsWith("_PList.Dir"));
        boolean isOutput = file.startsWith(out) && !from.startsWith(out);
        if (!isHidden
            && !isOutput
            && !name.endsWith(".ccs")
            && FileTrees.contains(input.assets().resourceRoot().trusted(), file)) {
          inputs.add(file);
          files.add(
              stagedSpelling(name, from, staged),
              () -> Limits.readEvenIfEmpty(file),
              OverwritePolicy.KEEP_EXISTING);
        }
      }
    }
    files.write(progress);
  }

  /** The files and folders so far, by their folded names. */
  private Map<String, AssetPath> stagedNames() throws IOException {
    try (Stream<Path> all = Files.walk(resources)) {
      return all.sorted()
          .map(file -> AssetPath.between(resources, file))
          .collect(
              Collectors.toMap(
                  name -> AssetPath.folded(name.text()), name -> name, (first, other) -> first));
    }
  }

  /**
   * Publishing spells a file as scenes do. Windows and macOS could not hold the disk's spelling
   * too.
   */
  private static AssetPath stagedSpelling(
      AssetPath name, Path from, Map<String, AssetPath> staged) {
    AssetPath spelling = staged.get(AssetPath.folded(name.text()));
    if (spelling != null) {
      return Files.exists(from.resolve(spelling.text())) ? name : spelling;
    }
    return name.names().size() == 1
        ? name
        : new AssetPath(stagedSpelling(name.sibling("."), from, staged) + "/" + name.fileName());
  }

  private AssetPlan planFor(AssetGraph graph) throws BadFileException {
    inputs.addAll(graph.files());
    // A file that the optimiser changed is read from the scratch folder, but its original is an
    // input too.
    graph
        .all()
        .forEach(
            asset ->
                Optional.ofNullable(asset.location().in(input.resources()))
                    .filter(Files::exists)
                    .ifPresent(inputs::add));
    return AssetPlan.selfContained(graph);
  }

  private FileSet sourcesOf(AssetPlan plan) throws BadFileException {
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

  /** Has a copy of sources remember the game's code, and what that needs whole. */
  void rememberCode(Map<String, CodeLine> wholeTextures) throws IOException {
    if (code.exists() && input.format() == SceneFormat.CSD) {
      Files.write(
          resources.resolve(RememberedCode.FILE),
          code.rememberedAt(folder.resolve(stage.relativize(resources)), wholeTextures));
    }
  }

  Scene reopen(String scene) throws BadFileException {
    return SceneFormat.open(requireNonNull(scenes.get(scene)), new OpenOptions(resources));
  }

  WrittenCopy deliver() throws IOException {
    Path result =
        folder.resolve(
            stage.relativize(
                input.project() == null ? scenes.values().iterator().next() : resources));
    if (Files.exists(result)
        && Files.isSameFile(result, input.project() == null ? input.source() : input.resources())) {
      throw new BadFileException(
          result,
          "the copy would be the %s itself; choose another folder"
              .formatted(input.project() == null ? "scene" : "project"));
    }
    FileSet files = new FileSet(folder);
    files.protect(inputs);
    if (input.format() == SceneFormat.CSD) {
      files.listAlsoIn(new AssetPath(GAME));
    }
    try (Stream<Path> all = Files.walk(stage)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        AssetPath name = AssetPath.between(stage, file);
        if (!FileSet.isReserved(name)) {
          files.add(name, () -> Limits.readEvenIfEmpty(file), OverwritePolicy.REPLACE_OWN);
        }
      }
    }
    files.write(progress);
    return new WrittenCopy(result, List.copyOf(warnings));
  }
}
