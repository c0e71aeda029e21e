package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.gl.GlBackend;
import batchscope.scenes.file.Progress;
import batchscope.scenes.optimize.Suggestion.Part;
import batchscope.scenes.optimize.change.Kind;
import batchscope.scenes.optimize.change.Patch;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.change.Step;
import batchscope.scenes.optimize.change.Target;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.optimize.rule.Blends;
import batchscope.scenes.optimize.rule.IdleDraws;
import batchscope.scenes.optimize.rule.Reordering;
import batchscope.scenes.optimize.rule.Scissors;
import batchscope.scenes.optimize.rule.SharedStates;
import batchscope.scenes.optimize.sheet.Packing;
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

  private record Proved(Draft draft, int levels) {}

  private final Subject subject;
  private final Options options;
  private final Progress progress;
  private final Bench bench;
  private final Map<Kind, List<Source>> concerned = new HashMap<>();
  private Map<String, String> obstacles = Map.of();
  private Proved best;

  private Optimizer(Subject subject, Options options, Bench bench, Progress progress) {
    this.subject = subject;
    this.options = options;
    this.progress = progress;
    this.bench = bench;
    best = new Proved(bench.original(), 0);
  }

  /** Does the search. {@code progress} can stop this, and each of the other methods. */
  public static Optimizer search(
      Subject subject, Options options, GlBackend backend, Progress progress) throws IOException {
    Scratch scratch = new Scratch();
    boolean done = false;
    try {
      Bench bench = new Bench(subject, scratch, backend, progress);
      Optimizer optimizer = new Optimizer(subject, options, bench, progress);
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
    tryRule(Kind.EMPTY_SPRITES, IdleDraws::emptySprites);
    tryRule(Kind.INVISIBLE_BACKGROUNDS, IdleDraws::invisibleBackgrounds);
    tryRule(Kind.SCISSORS, Scissors::propose);
    tryRule(Kind.SHARED_STATES, SharedStates::propose);
    trySheets();
    tryRule(Kind.BLENDS, Blends::propose);
    if (options.reorders()) {
      tryRule(Kind.REORDER, scene -> Reordering.propose(scene, progress));
    }
  }

  private void tryRule(Kind kind, Function<Scene, List<Step>> rule) throws IOException {
    progress.step(kind.title(), 0, 1);
    Map<String, Scene> documents = best.draft.documents();
    Map<String, List<Step>> steps = new LinkedHashMap<>();
    documents.forEach((document, scene) -> steps.put(document, rule.apply(scene)));
    Proposal proposal = new Proposal(kind, steps, Map.of());
    for (int attempt = 0; attempt < ATTEMPTS && !proposal.isEmpty(); attempt++) {
      Optional<Verdict> failure = attempt(proposal, documents);
      if (failure.isEmpty()) {
        return;
      }
      proposal = Blame.without(failure.get(), proposal, documents, best.draft);
    }
  }

  private void trySheets() throws IOException {
    List<Frame> frames = bench.frames(best.draft);
    Map<String, Scene> documents = best.draft.documents();
    Packing packing = new Packing(documents, frames);
    for (int attempt = 1; ; attempt++) {
      Proposal proposal =
          packing.propose(subject.resources(), subject.stem(), options.maxSide(), progress);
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
    obstacles = packing.obstacles();
  }

  /** Keeps the proposal if it costs no draw and is proved. Returns the verdict if that fails. */
  private Optional<Verdict> attempt(Proposal proposal, Map<String, Scene> documents)
      throws IOException {
    Draft draft =
        bench.draft(Stream.concat(best.draft.proposals().stream(), Stream.of(proposal)).toList());
    if (bench.isWorse(draft, best.draft)) {
      return Optional.empty();
    }
    Verdict verdict = bench.check(draft, "Proving: " + proposal.kind().title());
    if (!verdict.holds()) {
      return Optional.of(verdict);
    }
    best = new Proved(draft, verdict.levels());
    Set<Source> nodes = new LinkedHashSet<>();
    Target own = new Target(Blame.main(documents));
    proposal.stepsIn(Proposal.MAIN).forEach(step -> nodes.add(own.node(step.node()).source()));
    documents.keySet().stream()
        .filter(document -> !proposal.stepsIn(document).isEmpty())
        .forEach(document -> nodes.addAll(draft.showing(document)));
    concerned.put(proposal.kind(), List.copyOf(nodes));
    return Optional.empty();
  }

  private void prune() throws IOException {
    List<Proposal> tried = best.draft.proposals();
    if (bench.draws(tried) == bench.draws(List.of())) {
      best = new Proved(bench.original(), 0);
      return;
    }
    for (int i = tried.size() - 1; i >= 0; i--) {
      // What saved a draw when it was added stays, which spares counting the scene without it.
      if (bench.draws(tried.subList(0, i + 1)) == bench.draws(tried.subList(0, i))) {
        List<Proposal> rest = new ArrayList<>(best.draft.proposals());
        rest.remove(tried.get(i));
        Draft without = bench.draft(rest);
        if (bench.draws(rest) <= bench.draws(best.draft.proposals())) {
          prove(without).ifPresent(proved -> best = proved);
        }
      }
    }
  }

  private Optional<Proved> prove(Draft draft) {
    if (bench.isWorse(draft, bench.original())) {
      return Optional.empty();
    }
    Verdict verdict = bench.check(draft, "Proving the changes");
    return Optional.of(new Proved(draft, verdict.levels())).filter(proved -> verdict.holds());
  }

  /** The scene as it is. */
  public Outcome before() {
    return bench.outcome(bench.original());
  }

  /** All the changes that are worth making, together; none if there is nothing to gain. */
  public Optional<Suggestion> all() throws IOException {
    return best.draft.proposals().isEmpty() ? Optional.empty() : Optional.of(suggestion(best));
  }

  /** {@link #all}, then each change that also works alone, those that save the most first. */
  public List<Suggestion> ranked() throws IOException {
    List<Suggestion> ranked = new ArrayList<>(all().stream().toList());
    List<Proposal> proposals = best.draft.proposals();
    for (Proposal proposal : proposals.size() > 1 ? proposals : List.<Proposal>of()) {
      Draft alone = bench.draft(List.of(proposal));
      Optional<Proved> proved =
          bench.draws(alone.proposals()) < bench.draws(List.of()) ? prove(alone) : Optional.empty();
      if (proved.isPresent()) {
        ranked.add(suggestion(proved.get()));
      }
    }
    ranked.sort(Comparator.comparingInt(Suggestion::saved).reversed());
    return ranked;
  }

  private Suggestion suggestion(Proved proved) throws IOException {
    List<Proposal> proposals = proved.draft.proposals();
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < proposals.size(); i++) {
      Kind kind = proposals.get(i).kind();
      int saved = bench.draws(proposals.subList(0, i)) - bench.draws(proposals.subList(0, i + 1));
      parts.add(new Part(kind, saved, concerned.getOrDefault(kind, List.of())));
    }
    parts.sort(Comparator.comparingInt(Part::saved).reversed());
    Outcome after = bench.outcome(proved.draft);
    return new Suggestion(
        List.copyOf(parts), proved.draft.patch(), before(), after, proved.levels, bench.pictures());
  }

  /** Why each break that is left after {@link #all} has to stay. */
  public List<Remainder> remainders() throws IOException {
    return new Remainders(bench.counted(best.draft), best.draft.copy(), obstacles, options).list();
  }

  /**
   * Writes the scene with {@link #all} applied, and everything it needs, under {@code folder}. The
   * copy is first reopened from its own files, counted and proved once more.
   */
  public Copy writeCopy(Path folder) throws IOException {
    Patch patch = best.draft.patch();
    StagedCopy staged = new StagedCopy(subject, patch, bench.scratch(), progress);
    if (!patch.steps().isEmpty()) {
      bench.requireSame(staged.reopen(), best.draft);
    }
    return staged.deliver(folder);
  }

  @Override
  public void close() {
    bench.scratch().close();
  }
}
