package batchscope.scenes.optimize;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The project with some proposals applied. Their files, and the edited scenes that others nest, are
 * loaded from a scratch folder by the ordinary readers, so what is proved is what will be written.
 */
final class Candidate {
  private final Assets assets;
  private final Documents documents;
  private final ScratchFolder scratch;
  private final List<Proposal> proposals;
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Map<String, Path> overlay = new HashMap<>();

  /** The files that the proposals bring. The scratch folder gives equal ones the same path. */
  private final Map<String, Path> proposed;

  Candidate(Assets assets, Documents documents, List<Proposal> proposals, ScratchFolder scratch)
      throws IOException {
    this.assets = assets;
    this.documents = documents;
    this.proposals = List.copyOf(proposals);
    this.scratch = scratch;
    for (Proposal proposal : proposals) {
      for (Map.Entry<String, byte[]> file : proposal.files().entrySet()) {
        add(file.getKey(), file.getValue());
      }
    }
    proposed = Map.copyOf(overlay);
  }

  private void add(String name, byte[] content) throws IOException {
    files.put(name, content);
    overlay.put(name, scratch.fileOf(content, new AssetPath(name).fileName()));
  }

  List<Proposal> proposals() {
    return proposals;
  }

  /** The same project with other proposals. */
  Candidate with(List<Proposal> others) throws IOException {
    return new Candidate(assets, documents, others, scratch);
  }

  Candidate plus(Proposal proposal) throws IOException {
    return with(Stream.concat(proposals.stream(), Stream.of(proposal)).toList());
  }

  Candidate only(Predicate<ChangeKind> kept) throws IOException {
    return with(proposals.stream().filter(proposal -> kept.test(proposal.kind())).toList());
  }

  List<EditStep> stepsIn(String document) {
    return proposals.stream().flatMap(proposal -> proposal.stepsIn(document).stream()).toList();
  }

  /** Equal for two candidates only if they leave a scene the same. */
  Object signature(String scene) {
    return List.of(documents.shownBy(scene).stream().map(this::revision).toList(), proposed);
  }

  /** The files as this candidate has them, but for scenes that have not been asked for yet. */
  Assets assets() {
    return assets.withFiles(Map.copyOf(overlay));
  }

  /** A copy of an edited document, in its stored pose. */
  Scene open(String document) throws IOException {
    for (String nested : documents.shownBy(document)) {
      if (!nested.equals(document)) {
        write(nested);
      }
    }
    return revision(document).open(assets());
  }

  Map<String, Scene> openAll() throws IOException {
    Map<String, Scene> scenes = new LinkedHashMap<>();
    for (String document : documents.keys()) {
      scenes.put(document, open(document));
    }
    return scenes;
  }

  private Documents.Revision revision(String document) {
    return documents.revise(document, stepsIn(document), this::assets);
  }

  /** The path of a Studio document here. An edited {@code .csb} has a {@code .csd} in its place. */
  String nameOf(String document) {
    AssetPath path = new AssetPath(document);
    return stepsIn(document).isEmpty() || !path.endsWith(".csb")
        ? document
        : path.withExtension(".csd").text();
  }

  private void write(String document) throws IOException {
    if (!stepsIn(document).isEmpty() && !files.containsKey(nameOf(document))) {
      add(nameOf(document), revision(document).text(assets()));
    }
  }

  /** The new and changed files, with those of the Studio documents that {@code wanted} accepts. */
  Map<String, byte[]> files(Predicate<String> wanted) throws IOException {
    for (String document : documents.keys()) {
      if (wanted.test(document)) {
        write(document);
      }
    }
    return Collections.unmodifiableMap(files);
  }

  /**
   * The files with every document of a Studio project, even one that lies outside its resources.
   */
  Assets assetsWithDocuments() throws IOException {
    files(document -> true);
    Map<String, Path> all = new HashMap<>(overlay);
    documents
        .keys()
        .forEach(document -> all.putIfAbsent(nameOf(document), documents.fileOf(document)));
    return assets.withFiles(all);
  }
}
