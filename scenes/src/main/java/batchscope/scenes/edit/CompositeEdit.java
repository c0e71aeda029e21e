package batchscope.scenes.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Several edits in order. If one fails, those before it are taken back. */
record CompositeEdit(List<Edit> edits) implements Edit {
  CompositeEdit {
    // Flat, so that a step which thousands of repeats have joined is no deeper than any other.
    edits =
        edits.stream()
            .flatMap(
                edit ->
                    edit instanceof CompositeEdit inner ? inner.edits.stream() : Stream.of(edit))
            .toList();
  }

  @Override
  public Edit apply() {
    Deque<Edit> opposites = new ArrayDeque<>();
    try {
      edits.forEach(edit -> opposites.push(edit.apply()));
    } catch (RuntimeException e) {
      opposites.forEach(Edit::apply);
      throw e;
    }
    return new CompositeEdit(List.copyOf(opposites));
  }

  @Override
  public boolean changesNothing() {
    Map<List<Object>, Edit> lastOfEach = new HashMap<>();
    for (Edit edit : edits) {
      if (!(edit instanceof SetPropertyEdit<?> assignment)) {
        return false;
      }
      lastOfEach.put(List.of(assignment.owner(), assignment.property()), edit);
    }
    return lastOfEach.values().stream().allMatch(Edit::changesNothing);
  }
}
