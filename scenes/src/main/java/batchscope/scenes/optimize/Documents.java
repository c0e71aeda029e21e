package batchscope.scenes.optimize;

import static java.util.Objects.requireNonNull;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.csd.Csd;
import batchscope.scenes.format.csd.CsdWriter;
import batchscope.scenes.format.csd.FormatLosses;
import batchscope.scenes.node.studio.ProjectNode;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.StoredScene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scenes to optimise and those nested in them, each once, by its path from the resource folder.
 */
final class Documents {
  private record Document(Path file, StoredScene stored, Set<String> shown) {}

  /** A document after some edits. Edits that give the same scene give the very same revision. */
  static final class Revision {
    private final Path file;
    private final StoredScene stored;
    private byte @Nullable [] text;

    private Revision(Path file, StoredScene stored) {
      this.file = file;
      this.stored = stored;
    }

    /** A copy in its stored pose, which takes its files from {@code files}. */
    Scene open(Assets files) {
      return stored.instantiate(files);
    }

    /** Its text as a {@code .csd}, which takes long enough to be worth keeping. */
    byte[] text(Assets files) throws BadFileException {
      if (text == null) {
        text = CsdWriter.write(open(files), file, Csb.sourceOf(file), new FormatLosses()).bytes();
      }
      return text;
    }
  }

  private final Map<String, Document> documents = new LinkedHashMap<>();
  private final Map<List<?>, Revision> bySteps = new HashMap<>();
  private final Map<List<?>, Revision> byContent = new HashMap<>();
  private final Assets assets;

  Documents(OptimizerInput input) throws BadFileException {
    assets = input.assets();
    Map<String, InputScene> given = new HashMap<>();
    input.scenes().forEach(scene -> given.put(scene.key(), scene));
    for (InputScene scene : input.scenes()) {
      add(scene.key(), scene.file(), given);
    }
  }

  private Document add(String key, Path file, Map<String, InputScene> given)
      throws BadFileException {
    Document known = documents.get(key);
    if (known != null) {
      return known;
    }
    InputScene input = given.get(key);
    Scene scene =
        input != null
            ? input.stored().instantiate(assets.withFiles(Map.of()))
            : Csd.parse(file, Csb.sourceOf(file), assets.withFiles(Map.of())).scene();
    Document document = new Document(file, StoredScene.of(scene), new LinkedHashSet<>(Set.of(key)));
    documents.put(key, document);
    for (AssetFile nested : scene.root().subtree().flatMap(Documents::nestedIn).toList()) {
      document.shown.addAll(add(nested.key(), nested.path(), given).shown);
    }
    return document;
  }

  static Stream<AssetFile> nestedIn(Node node) {
    return Stream.ofNullable(node instanceof ProjectNode project ? project.nestedFile() : null);
  }

  Set<String> keys() {
    return documents.keySet();
  }

  /** The document itself, and those that it shows, however deeply. */
  Set<String> shownBy(String key) {
    return get(key).shown;
  }

  Path fileOf(String key) {
    return get(key).file;
  }

  Revision revise(String key, List<EditStep> steps, Supplier<Assets> files) {
    return bySteps.computeIfAbsent(
        List.of(key, steps),
        first -> {
          Scene scene = get(key).stored.instantiate(files.get());
          EditStep.all(steps, scene).apply();
          StoredScene stored = StoredScene.of(scene);
          return byContent.computeIfAbsent(
              List.of(key, stored.content()), same -> new Revision(fileOf(key), stored));
        });
  }

  /** Whether a node is itself, or shows, one of the documents that {@code wanted} accepts. */
  boolean nests(Node node, Predicate<String> wanted) {
    return nestedIn(node)
        .map(file -> documents.get(keyOf(file)))
        .anyMatch(nested -> nested != null && nested.shown.stream().anyMatch(wanted));
  }

  /** An edited {@code .csb} is read from the {@code .csd} that stands in for it. */
  private String keyOf(AssetFile file) {
    return documents.containsKey(file.key()) ? file.key() : Csb.publishedName(file.key());
  }

  private Document get(String key) {
    return requireNonNull(documents.get(key));
  }
}
