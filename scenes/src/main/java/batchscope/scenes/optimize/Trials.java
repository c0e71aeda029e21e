package batchscope.scenes.optimize;

import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.project.TextureMemory;
import batchscope.scenes.project.code.GameCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that the searches of one input share: its documents, its code, and what has been counted. */
record Trials(
    OptimizerInput input,
    Documents documents,
    Candidate original,
    List<SceneTrial> scenes,
    GameCode code,
    Progress progress,
    Map<Object, Map<String, Long>> knownTextures) {
  static Trials of(
      OptimizerInput input,
      List<Path> code,
      ScratchFolder scratch,
      GlBackend backend,
      Progress progress)
      throws IOException {
    progress.step("Reading the game's code");
    GameCode read = GameCode.read(code, input.resources());
    Documents documents = new Documents(input);
    Candidate original = new Candidate(input.assets(), documents, List.of(), scratch);
    List<SceneTrial> scenes = new ArrayList<>();
    for (InputScene scene : input.scenes()) {
      progress.step("Looking at the scenes", scenes.size(), input.scenes().size());
      scenes.add(new SceneTrial(scene, documents, original, backend, progress));
    }
    return new Trials(
        input, documents, original, List.copyOf(scenes), read, progress, new HashMap<>());
  }

  SceneTrial scene(String key) {
    return scenes.stream().filter(scene -> scene.key().equals(key)).findFirst().orElseThrow();
  }

  /** The draw calls of all the scenes. */
  int draws(Candidate candidate) throws IOException {
    int draws = 0;
    for (SceneTrial scene : scenes) {
      draws += scene.draws(candidate);
    }
    return draws;
  }

  Map<String, Long> textures(Candidate candidate, String scene) throws IOException {
    Object key = List.of(scene, candidate.signature(scene));
    Map<String, Long> known = knownTextures.get(key);
    if (known == null) {
      known = TextureMemory.of(candidate.open(scene));
      knownTextures.put(key, known);
    }
    return known;
  }

  /** The textures of all the scenes, each once. */
  Map<String, Long> textures(Candidate candidate) throws IOException {
    Map<String, Long> textures = new HashMap<>();
    for (SceneTrial scene : scenes) {
      textures.putAll(textures(candidate, scene.key()));
    }
    return textures;
  }
}
