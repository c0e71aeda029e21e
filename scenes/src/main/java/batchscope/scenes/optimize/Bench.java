package batchscope.scenes.optimize;

import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Progress;
import batchscope.scenes.optimize.change.Kind;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.proof.Poses;
import batchscope.scenes.optimize.proof.Proof;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.optimize.proof.Shot;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes drafts of one subject, and measures them all in the same shots. */
final class Bench {
  private final Subject subject;
  private final Scratch scratch;
  private final GlBackend backend;
  private final Progress progress;
  private final Draft original;
  private final List<Shot> shots;
  private final Proof proof;

  /** Of the last draft that was made of each list of kinds. */
  private final Map<List<Kind>, Integer> draws = new HashMap<>();

  Bench(Subject subject, Scratch scratch, GlBackend backend, Progress progress) throws IOException {
    this.subject = subject;
    this.scratch = scratch;
    this.backend = backend;
    this.progress = progress;
    progress.step("Reading the scene", 0, 1);
    original = new Draft(subject, List.of(), scratch);
    Map<String, Scene> documents = original.documents();
    shots = Shot.covering(Blame.main(documents), subject.view(), Poses.of(documents.values()));
    draws.put(List.of(), counted(original).drawCount());
    proof = new Proof(frames(original), backend, progress);
  }

  Draft original() {
    return original;
  }

  Scratch scratch() {
    return scratch;
  }

  int pictures() {
    return shots.size();
  }

  Draft draft(List<Proposal> proposals) throws IOException {
    Draft draft = new Draft(subject, proposals, scratch);
    draws.put(kinds(proposals), counted(draft).drawCount());
    return draft;
  }

  int draws(List<Proposal> proposals) throws IOException {
    Integer known = draws.get(kinds(proposals));
    return known != null ? known : counted(draft(proposals)).drawCount();
  }

  private static List<Kind> kinds(List<Proposal> proposals) {
    return proposals.stream().map(Proposal::kind).toList();
  }

  /** The frame in the subject's own view. */
  Frame counted(Draft draft) {
    return frames(draft, 1).get(0);
  }

  List<Frame> frames(Draft draft) {
    return frames(draft, shots.size());
  }

  private List<Frame> frames(Draft draft, int count) {
    return draft.frames(shots, count, () -> progress.step("Counting draws", 0, 1));
  }

  /** Whether it takes more draws in any shot that a player could see. */
  boolean isWorse(Draft draft, Draft than) {
    List<Frame> now = frames(draft);
    List<Frame> was = frames(than);
    return IntStream.range(0, shots.size())
        .filter(shot -> !shots.get(shot).pose().revealed())
        .anyMatch(shot -> now.get(shot).drawCount() > was.get(shot).drawCount());
  }

  Verdict check(Draft draft, String activity) {
    backend.releaseUnused();
    return proof.check(frames(draft), activity);
  }

  Outcome outcome(Draft draft) {
    Frame frame = frames(draft).get(0);
    return new Outcome(
        frame,
        draft == original ? proof.originalPicture(0) : proof.picture(frame),
        draft.textureBytes());
  }

  /** Refuses a saved copy of {@code draft} that has lost something on the way through its file. */
  void requireSame(Scene reopened, Draft draft) throws BadFileException {
    List<Frame> frames = shots.stream().map(shot -> shot.record(reopened)).toList();
    if (frames.get(0).drawCount() != counted(draft).drawCount()
        || !proof.check(frames, "Proving the copy").holds()) {
      throw new BadFileException(
          subject.file(),
          "the optimised copy differs once it is saved and opened again, so nothing was written;"
              + " please report this");
    }
  }
}
