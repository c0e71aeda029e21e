package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.FreeNames;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.proof.ProofView;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The scene with some proposals applied. Their files are loaded from a scratch folder by the
 * ordinary readers, so what is proved is the very bytes that will be written.
 *
 * <p>A nested project may be part of other scenes too, so it is never edited: a changed copy of it
 * takes its place.
 */
final class Candidate {
  private final OptimizerInput input;
  private final List<Proposal> proposals;
  private final VirtualFiles virtualFiles;
  private final Assets assets;
  private final FreeNames names;
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, Scene> nested = new LinkedHashMap<>();
  private final Map<String, String> copies = new HashMap<>();

  /** For each document, those that it shows, however deeply. */
  private final Map<String, Set<String>> within = new HashMap<>();

  /** For each nested document, the scene's own nodes that show it. */
  private final Map<String, Set<Source>> shownBy = new HashMap<>();

  private final Patch patch;
  private final Scene scene;
  private final List<Frame> frames = new ArrayList<>();

  Candidate(OptimizerInput input, List<Proposal> proposals, ScratchFolder scratch)
      throws IOException {
    this.input = input;
    this.proposals = List.copyOf(proposals);
    virtualFiles = new VirtualFiles(scratch);
    assets = virtualFiles.over(input.assets());
    names = new FreeNames(input.resources());
    for (Proposal proposal : proposals) {
      files.putAll(proposal.files());
    }
    virtualFiles.addAll(files);
    scene = input.copy(assets);
    patch = new Patch(Collections.unmodifiableMap(files), stepsIn(Proposal.MAIN, scene));
    patch.editOf(scene).apply();
  }

  /** The proposals' steps, and those that point the document at copies of its nested projects. */
  private List<EditStep> stepsIn(String document, Scene unedited) throws IOException {
    List<EditStep> steps = new ArrayList<>();
    proposals.forEach(proposal -> steps.addAll(proposal.stepsIn(document)));
    Set<String> below = new HashSet<>();
    within.put(document, below);
    for (Node node : unedited.root().subtree().filter(ProjectNode.class::isInstance).toList()) {
      AssetFile file = ((ProjectNode) node).nestedFile();
      if (file != null) {
        if (!within.containsKey(file.key())) {
          edit(file);
        }
        Set<String> shown = new HashSet<>(within.get(file.key()));
        shown.add(file.key());
        below.addAll(shown);
        if (document.equals(Proposal.MAIN)) {
          shown.forEach(
              key ->
                  shownBy.computeIfAbsent(key, none -> new LinkedHashSet<>()).add(node.source()));
        }
        if (copies.containsKey(file.key())) {
          steps.add(EditStep.set(node, ProjectNode.FILE, copies.get(file.key())));
        }
      }
    }
    return steps;
  }

  private void edit(AssetFile file) throws IOException {
    StudioFile document = StudioFile.open(file.path(), assets);
    List<EditStep> steps = stepsIn(file.key(), document.scene());
    nested.put(file.key(), document.scene());
    if (!steps.isEmpty()) {
      EditStep.all(steps, document.scene()).apply();
      String owner = input.stem().replace('/', '-');
      String wanted = file.portableName().replaceFirst("\\.[^./]*$", "") + "-in-" + owner;
      String copy = names.stem(wanted, ".csd", ".csb") + ".csd";
      byte[] bytes = document.csd();
      files.put(copy, bytes);
      virtualFiles.addAll(Map.of(copy, bytes));
      copies.put(file.key(), copy);
    }
  }

  List<Proposal> proposals() {
    return proposals;
  }

  Patch patch() {
    return patch;
  }

  /** Another copy of the edited scene, in its stored pose. */
  Scene copy() throws BadFileException {
    Scene copy = input.copy(assets);
    patch.editOf(copy).apply();
    return copy;
  }

  /** The edited scene and those nested in it, for a rule to look at. */
  Map<String, Scene> documents() throws BadFileException {
    Map<String, Scene> documents = new LinkedHashMap<>();
    documents.put(Proposal.MAIN, copy());
    documents.putAll(nested);
    return documents;
  }

  /** The scene's own nodes that a step in {@code document} concerns. */
  Set<Source> showing(String document) {
    return shownBy.getOrDefault(document, Set.of());
  }

  /** The frames of the first {@code count} views. The views must be the same at every call. */
  List<Frame> frames(List<ProofView> proofViews, int count, Progress progress) {
    while (frames.size() < count) {
      progress.step("Counting draws");
      frames.add(proofViews.get(frames.size()).record(scene));
    }
    return List.copyOf(frames.subList(0, count));
  }

  /** The memory of the textures in the frames recorded so far. */
  long textureBytes() {
    Map<String, Long> bytes = new HashMap<>();
    for (Frame frame : frames) {
      for (int draw = 0; draw < frame.drawCount(); draw++) {
        Stream.of(frame.drawMaterial(draw).texture(), frame.drawMaterial(draw).alphaTexture())
            .filter(Objects::nonNull)
            .forEach(texture -> bytes.put(texture.key(), texture.memoryBytes()));
      }
    }
    return bytes.values().stream().mapToLong(Long::longValue).sum();
  }
}
