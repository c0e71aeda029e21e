package batchscope.scenes.optimize;

import batchscope.scenes.optimize.change.EditStep;
import batchscope.scenes.optimize.change.NodeIndex;
import batchscope.scenes.optimize.change.Proposal;
import batchscope.scenes.optimize.proof.Proof.Verdict;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Cuts a proposal that failed its proof down to the steps that are far from the changed pixels. */
final class FailingStepFilter {
  private FailingStepFilter() {}

  static Scene main(Map<String, Scene> documents) {
    return Objects.requireNonNull(documents.get(Proposal.MAIN));
  }

  /** Empty if no step can be told from the others. */
  static Proposal without(
      Verdict verdict, Proposal proposal, Map<String, Scene> documents, Candidate candidate) {
    NodeIndex nodes = new NodeIndex(main(documents));
    Set<Long> suspects = new HashSet<>();
    verdict.mismatches().stream()
        .flatMap(mismatch -> mismatch.suspects().stream())
        .forEach(id -> addWithAncestors(nodes.node(id), suspects));
    Map<String, List<EditStep>> kept = new LinkedHashMap<>();
    proposal
        .steps()
        .forEach(
            (document, steps) -> {
              boolean nestedSuspect =
                  candidate.showing(document).stream()
                      .anyMatch(node -> suspects.contains(node.id()));
              boolean own = document.equals(Proposal.MAIN);
              kept.put(
                  document,
                  steps.stream()
                      .filter(step -> !(own ? suspects.contains(step.node()) : nestedSuspect))
                      .toList());
            });
    return new Proposal(proposal.kind(), kept.equals(proposal.steps()) ? Map.of() : kept, Map.of());
  }

  private static void addWithAncestors(Node node, Set<Long> ids) {
    Node next = node;
    while (next != null && ids.add(next.id())) {
      next = next.parent();
    }
  }
}
