package batchscope.scenes.optimize;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.proof.Proof;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.optimize.proof.ProofView;
import batchscope.scenes.optimize.proof.TestStates;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds candidates of one scene, and measures them all in the same views. */
final class CandidateEvaluator {
  private final OptimizerInput input;
  private final ScratchFolder scratch;
  private final GlBackend backend;
  private final Progress progress;
  private final Candidate original;
  private final List<ProofView> proofViews;
  private final Proof proof;

  /** Caches the draw count of the latest candidate for each list of change kinds. */
  private final Map<List<ChangeKind>, Integer> draws = new HashMap<>();

  CandidateEvaluator(
      OptimizerInput input, ScratchFolder scratch, GlBackend backend, Progress progress)
      throws IOException {
    this.input = input;
    this.scratch = scratch;
    this.backend = backend;
    this.progress = progress;
    progress.step("Reading the scene");
    original = new Candidate(input, List.of(), scratch);
    Map<String, Scene> documents = original.documents();
    proofViews =
        ProofView.covering(
            FailingStepFilter.main(documents), input.view(), TestStates.of(documents.values()));
    draws.put(List.of(), counted(original).drawCount());
    proof = new Proof(frames(original), backend, progress);
  }

  Candidate original() {
    return original;
  }

  ScratchFolder scratch() {
    return scratch;
  }

  int pictures() {
    return proofViews.size();
  }

  Candidate candidate(List<Proposal> proposals) throws IOException {
    Candidate candidate = new Candidate(input, proposals, scratch);
    draws.put(kinds(proposals), counted(candidate).drawCount());
    return candidate;
  }

  int draws(List<Proposal> proposals) throws IOException {
    Integer known = draws.get(kinds(proposals));
    return known != null ? known : counted(candidate(proposals)).drawCount();
  }

  private static List<ChangeKind> kinds(List<Proposal> proposals) {
    return proposals.stream().map(Proposal::kind).toList();
  }

  /** The frame in the view that the user chose. */
  Frame counted(Candidate candidate) {
    return frames(candidate, 1).get(0);
  }

  List<Frame> frames(Candidate candidate) {
    return frames(candidate, proofViews.size());
  }

  private List<Frame> frames(Candidate candidate, int count) {
    return candidate.frames(proofViews, count, progress);
  }

  /** Whether it takes more draws in any view that a player could see. */
  boolean isWorse(Candidate candidate, Candidate than) {
    List<Frame> now = frames(candidate);
    List<Frame> was = frames(than);
    return IntStream.range(0, proofViews.size())
        .filter(proofView -> !proofViews.get(proofView).pose().revealed())
        .anyMatch(proofView -> now.get(proofView).drawCount() > was.get(proofView).drawCount());
  }

  Verdict check(Candidate candidate, String activity) {
    backend.releaseUnused();
    return proof.check(frames(candidate), activity);
  }

  RenderedScene outcome(Candidate candidate) {
    Frame frame = frames(candidate).get(0);
    return new RenderedScene(
        frame,
        candidate == original ? proof.originalPicture(0) : proof.picture(frame),
        candidate.textureBytes());
  }

  /**
   * Refuses a saved copy of {@code candidate} that has lost something on the way through its file.
   */
  void requireSame(Scene reopened, Candidate candidate) throws BadFileException {
    List<Frame> frames = proofViews.stream().map(proofView -> proofView.record(reopened)).toList();
    if (frames.get(0).drawCount() != counted(candidate).drawCount()
        || !proof.check(frames, "Proving the copy").holds()) {
      throw new BadFileException(
          input.file(),
          "the optimised copy differs once it is saved and opened again, so nothing was written;"
              + " please report this");
    }
  }
}
