package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.optimize.Suggestion.Part;
import batchscope.scenes.optimize.change.ChangeKind;
import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.optimize.rule.BlendRule;
import batchscope.scenes.optimize.rule.IdleDrawRule;
import batchscope.scenes.optimize.rule.ReorderRule;
import batchscope.scenes.optimize.rule.ScissorRule;
import batchscope.scenes.optimize.rule.SharedStateRule;
import batchscope.scenes.optimize.sheet.SheetRule;
import batchscope.scenes.tree.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Tries each kind of change on top of those before it, keeps what the proof allows, and then drops
 * what turned out to save nothing. It works on copies, on the thread that owns the back end.
 */
public final class Optimizer implements AutoCloseable {
  /** How often a change is cut down and tried again, before it is given up. */
  private static final int ATTEMPTS = 12;

  private record Proved(Candidate candidate, int levels) {}

  private final OptimizerInput input;
  private final OptimizerOptions options;
  private final Progress progress;
  private final CandidateEvaluator evaluator;
  private final Map<ChangeKind, List<Source>> concerned = new HashMap<>();
  private Map<String, String> blockers = Map.of();
  private Proved best;

  private Optimizer(
      OptimizerInput input,
      OptimizerOptions options,
      CandidateEvaluator evaluator,
      Progress progress) {
    this.input = input;
    this.options = options;
    this.progress = progress;
    this.evaluator = evaluator;
    best = new Proved(evaluator.original(), 0);
  }

  /** Does the search. {@code progress} can stop this, and each of the other methods. */
  public static Optimizer search(
      OptimizerInput input, OptimizerOptions options, GlBackend backend, Progress progress)
      throws IOException {
    ScratchFolder scratch = new ScratchFolder();
    boolean done = false;
    try {
      CandidateEvaluator evaluator = new CandidateEvaluator(input, scratch, backend, progress);
      Optimizer optimizer = new Optimizer(input, options, evaluator, progress);
      optimizer.tryAll();
      optimizer.prune();
      done = true;
      return optimizer;
    } finally {
      if (!done) {
        scratch.close();
      }
    }
  }

  private void tryAll() throws IOException {
    tryRule(ChangeKind.EMPTY_SPRITES, IdleDrawRule::emptySprites);
    tryRule(ChangeKind.INVISIBLE_BACKGROUNDS, IdleDrawRule::invisibleBackgrounds);
    tryRule(ChangeKind.SCISSORS, ScissorRule::propose);
    tryRule(ChangeKind.SHARED_STATES, SharedStateRule::propose);
    trySheets();
    tryRule(ChangeKind.BLENDS, BlendRule::propose);
    if (options.reorders()) {
      tryRule(ChangeKind.REORDER, scene -> ReorderRule.propose(scene, progress));
    }
  }

  private void tryRule(ChangeKind kind, Function<Scene, List<EditStep>> rule) throws IOException {
    progress.step(kind.title());
    Map<String, Scene> documents = best.candidate.documents();
    Map<String, List<EditStep>> steps = new LinkedHashMap<>();
    documents.forEach((document, scene) -> steps.put(document, rule.apply(scene)));
    Proposal proposal = new Proposal(kind, steps, Map.of());
    for (int attempt = 0; attempt < ATTEMPTS && !proposal.isEmpty(); attempt++) {
      Optional<Verdict> failure = attempt(proposal, documents);
      if (failure.isEmpty()) {
        return;
      }
      proposal = FailingStepFilter.without(failure.get(), proposal, documents, best.candidate);
    }
  }

  private void trySheets() throws IOException {
    List<Frame> frames = evaluator.frames(best.candidate);
    Map<String, Scene> documents = best.candidate.documents();
    SheetRule packing = new SheetRule(documents, frames);
    for (int attempt = 1; ; attempt++) {
      Proposal proposal =
          packing.propose(input.resources(), input.stem(), options.maxSide(), progress);
      Optional<Verdict> failure =
          proposal.isEmpty() ? Optional.empty() : attempt(proposal, documents);
      if (failure.isEmpty()) {
        break;
      }
      if (attempt == ATTEMPTS || !packing.refuse(failure.get().mismatches())) {
        packing.refuseAll();
        break;
      }
    }
    blockers = packing.blockers();
  }

  /** Keeps the proposal if it costs no draw and is proved. Returns the verdict if that fails. */
  private Optional<Verdict> attempt(Proposal proposal, Map<String, Scene> documents)
      throws IOException {
    Candidate candidate =
        evaluator.candidate(
            Stream.concat(best.candidate.proposals().stream(), Stream.of(proposal)).toList());
    if (evaluator.isWorse(candidate, best.candidate)) {
      return Optional.empty();
    }
    Verdict verdict = evaluator.check(candidate, "Proving: " + proposal.kind().title());
    if (!verdict.holds()) {
      return Optional.of(verdict);
    }
    best = new Proved(candidate, verdict.levels());
    Set<Source> nodes = new LinkedHashSet<>();
    NodeIndex own = new NodeIndex(FailingStepFilter.main(documents));
    proposal.stepsIn(Proposal.MAIN).forEach(step -> nodes.add(own.node(step.node()).source()));
    documents.keySet().stream()
        .filter(document -> !proposal.stepsIn(document).isEmpty())
        .forEach(document -> nodes.addAll(candidate.showing(document)));
    concerned.put(proposal.kind(), List.copyOf(nodes));
    return Optional.empty();
  }

  private void prune() throws IOException {
    List<Proposal> tried = best.candidate.proposals();
    if (evaluator.draws(tried) == evaluator.draws(List.of())) {
      best = new Proved(evaluator.original(), 0);
      return;
    }
    for (int i = tried.size() - 1; i >= 0; i--) {
      // What saved a draw when it was added stays, which spares counting the scene without it.
      if (evaluator.draws(tried.subList(0, i + 1)) == evaluator.draws(tried.subList(0, i))) {
        List<Proposal> rest = new ArrayList<>(best.candidate.proposals());
        rest.remove(tried.get(i));
        Candidate without = evaluator.candidate(rest);
        if (evaluator.draws(rest) <= evaluator.draws(best.candidate.proposals())) {
          prove(without).ifPresent(proved -> best = proved);
        }
      }
    }
  }

  private Optional<Proved> prove(Candidate candidate) {
    if (evaluator.isWorse(candidate, evaluator.original())) {
      return Optional.empty();
    }
    Verdict verdict = evaluator.check(candidate, "Proving the changes");
    return Optional.of(new Proved(candidate, verdict.levels())).filter(proved -> verdict.holds());
  }

  /** The scene as it is. */
  public RenderedScene before() {
    return evaluator.outcome(evaluator.original());
  }

  /** All the changes that are worth making, together; none if there is nothing to gain. */
  public Optional<Suggestion> all() throws IOException {
    return best.candidate.proposals().isEmpty() ? Optional.empty() : Optional.of(suggestion(best));
  }

  /** {@link #all}, then each change that also works alone, those that save the most first. */
  public List<Suggestion> ranked() throws IOException {
    List<Suggestion> ranked = new ArrayList<>(all().stream().toList());
    List<Proposal> proposals = best.candidate.proposals();
    for (Proposal proposal : proposals.size() > 1 ? proposals : List.<Proposal>of()) {
      Candidate alone = evaluator.candidate(List.of(proposal));
      Optional<Proved> proved =
          evaluator.draws(alone.proposals()) < evaluator.draws(List.of())
              ? prove(alone)
              : Optional.empty();
      if (proved.isPresent()) {
        ranked.add(suggestion(proved.get()));
      }
    }
    ranked.sort(Comparator.comparingInt(Suggestion::saved).reversed());
    return ranked;
  }

  private Suggestion suggestion(Proved proved) throws IOException {
    List<Proposal> proposals = proved.candidate.proposals();
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < proposals.size(); i++) {
      ChangeKind kind = proposals.get(i).kind();
      int saved =
          evaluator.draws(proposals.subList(0, i)) - evaluator.draws(proposals.subList(0, i + 1));
      parts.add(new Part(kind, saved, concerned.getOrDefault(kind, List.of())));
    }
    parts.sort(Comparator.comparingInt(Part::saved).reversed());
    RenderedScene after = evaluator.outcome(proved.candidate);
    return new Suggestion(
        List.copyOf(parts),
        proved.candidate.patch(),
        before(),
        after,
        proved.levels,
        evaluator.pictures());
  }

  /** Why each break that is left after {@link #all} has to stay. */
  public List<RemainingBreak> remainingBreaks() throws IOException {
    return new RemainingBreaks(
            evaluator.counted(best.candidate), best.candidate.copy(), blockers, options)
        .list();
  }

  /**
   * Writes the scene with {@link #all} applied, and everything it needs, under {@code folder}. The
   * copy is first reopened from its own files, counted and proved once more.
   */
  public WrittenCopy writeCopy(Path folder) throws IOException {
    Patch patch = best.candidate.patch();
    StagedCopy staged = new StagedCopy(input, patch, evaluator.scratch(), progress);
    if (!patch.steps().isEmpty()) {
      evaluator.requireSame(staged.reopen(), best.candidate);
    }
    return staged.deliver(folder);
  }

  @Override
  public void close() {
    evaluator.scratch().close();
  }
}
