package batchscope.scenes.optimize;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.proof.Proof;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.optimize.proof.ProofView;
import batchscope.scenes.optimize.proof.TestStates;
import batchscope.scenes.project.TextureMemory;
import batchscope.scenes.tree.Scene;
import batchscope.scenes.tree.View;
import batchscope.scenes.value.RecentValues;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Counts and proves the candidates of one scene, all in the same views, and nothing twice. */
final class SceneTrial {
  /** One candidate's frames. Views that reveal change the scene, so they are recorded in order. */
  private record Recording(Scene scene, List<Frame> frames) {}

  /** The original, the best so far, and the one on trial. Each holds its sheets. */
  private static final int RECORDINGS_KEPT = 3;

  private final InputScene input;
  private final GlBackend backend;
  private final Progress progress;
  private final List<ProofView> proofViews;
  private final RecentValues<Object, Recording> recordings = new RecentValues<>(RECORDINGS_KEPT);
  private final Map<Object, Integer> draws = new HashMap<>();
  private final Map<Object, Proof> proofs = new HashMap<>();
  private final Map<Object, Verdict> proved = new HashMap<>();

  SceneTrial(
      InputScene input,
      Documents documents,
      Candidate original,
      GlBackend backend,
      Progress progress)
      throws IOException {
    this.input = input;
    this.backend = backend;
    this.progress = progress;
    List<Scene> shown = new ArrayList<>();
    for (String document : documents.shownBy(input.key())) {
      shown.add(original.open(document));
    }
    proofViews = ProofView.covering(shown.get(0), input.view(), TestStates.of(shown));
  }

  String key() {
    return input.key();
  }

  View view() {
    return input.view();
  }

  int pictures() {
    return proofViews.size();
  }

  /** The draw calls in the view that the user chose. */
  int draws(Candidate candidate) throws IOException {
    Object signature = candidate.signature(key());
    Integer known = draws.get(signature);
    if (known == null) {
      known = counted(candidate).drawCount();
      draws.put(signature, known);
    }
    return known;
  }

  Frame counted(Candidate candidate) throws IOException {
    return frames(candidate, 1).get(0);
  }

  /** The frame of each view, with the counted one first. */
  List<Frame> frames(Candidate candidate) throws IOException {
    return frames(candidate, proofViews.size());
  }

  private List<Frame> frames(Candidate candidate, int count) throws IOException {
    Object signature = candidate.signature(key());
    Recording recording = recordings.get(signature);
    if (recording == null) {
      recording = new Recording(candidate.open(key()), new ArrayList<>());
      recordings.put(signature, recording);
    }
    while (recording.frames.size() < count) {
      progress.step("Counting draws");
      recording.frames.add(proofViews.get(recording.frames.size()).record(recording.scene));
    }
    return List.copyOf(recording.frames.subList(0, count));
  }

  /** Whether it takes more draws in any view that a player could see. */
  boolean isWorse(Candidate candidate, Candidate than) throws IOException {
    if (candidate.signature(key()).equals(than.signature(key()))) {
      return false;
    }
    int visible =
        (int) proofViews.stream().filter(proofView -> !proofView.pose().revealed()).count();
    List<Frame> now = frames(candidate, visible);
    List<Frame> was = frames(than, visible);
    return IntStream.range(0, visible)
        .anyMatch(view -> now.get(view).drawCount() > was.get(view).drawCount());
  }

  /** Holds a candidate against the scene with only the changes that are meant to show. */
  Verdict check(Candidate candidate) throws IOException {
    Candidate meant = candidate.only(ChangeKind::changesPicture);
    Object signature = candidate.signature(key());
    if (signature.equals(meant.signature(key()))) {
      return new Verdict(0, List.of());
    }
    Verdict verdict = proved.get(signature);
    if (verdict == null) {
      Proof proof = proofs.get(meant.signature(key()));
      if (proof == null) {
        proof = new Proof(frames(meant), backend, progress);
        proofs.put(meant.signature(key()), proof);
      }
      verdict = proof.check(frames(candidate), "Proving " + key());
      proved.put(signature, verdict);
    }
    return verdict;
  }

  RenderedScene rendered(Candidate candidate) throws IOException {
    Frame frame = counted(candidate);
    return new RenderedScene(
        frame,
        Proof.picture(frame, backend),
        TextureMemory.total(TextureMemory.of(candidate.open(key()))));
  }

  /**
   * Refuses a saved copy of {@code candidate} that has lost something on the way through its file.
   */
  void requireSame(Scene reopened, Candidate candidate) throws IOException {
    Frame saved = proofViews.get(0).record(reopened);
    Frame meant = counted(candidate);
    if (saved.drawCount() != meant.drawCount()
        || !new Proof(List.of(meant), backend, progress)
            .check(List.of(saved), "Checking the copy")
            .holds()) {
      throw new BadFileException(
          input.file(),
          "the optimised copy differs once it is saved and opened again, so nothing was written;"
              + " please report this");
    }
  }
}
