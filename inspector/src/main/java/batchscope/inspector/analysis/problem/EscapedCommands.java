package batchscope.inspector.analysis.problem;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.text.Formatting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Commands that were submitted between the set-up and tear-down of a clip or a render texture, but
 * are sorted outside them.
 */
final class EscapedCommands {
  private enum Kind {
    SHAPE("It belongs to the stencil of %s", "is drawn as a picture and shapes no clip"),
    CLIP("It lies inside the clip %s", "is drawn unclipped"),
    TARGET("It lies inside the render texture %s", "is not drawn into the texture");

    final String place;
    final String effect;

    Kind(String place, String effect) {
      this.place = place;
      this.effect = effect;
    }
  }

  /** The commands submitted between two others, which are named in the order of execution. */
  private static final class Scope {
    final Kind kind;
    final int begin;
    final @Nullable Scope outer;
    int end = Integer.MAX_VALUE;

    Scope(Kind kind, int begin, @Nullable Scope outer) {
      this.kind = kind;
      this.begin = begin;
      this.outer = outer;
    }
  }

  private record Member(int command, Scope scope) {}

  private EscapedCommands() {}

  static List<Problem> find(Frame frame) {
    ProblemCollector shapes = ProblemCollector.warnings("stencil-global-z");
    ProblemCollector children = ProblemCollector.warnings("escapes-clip");
    for (Member member : members(frame)) {
      Scope scope = escaped(member);
      if (scope != null) {
        RenderCommand owner = frame.command(scope.begin);
        RenderCommand sorted = frame.command(sortedAgainst(frame, member.command, scope.begin));
        (scope.kind == Kind.SHAPE ? shapes : children)
            .add(sorted.source(), () -> message(scope.kind, owner, sorted));
      }
    }
    return Stream.concat(shapes.problems().stream(), children.problems().stream()).toList();
  }

  /** Each command with content that was submitted inside a scope, with the innermost. */
  private static List<Member> members(Frame frame) {
    return frame
        .game()
        .map(game -> membersByTree(frame, game))
        .orElseGet(() -> membersBySubmission(frame));
  }

  /**
   * An engine does not keep the order of submission, so there a node's ancestors say what it lies
   * in.
   */
  private static List<Member> membersByTree(Frame frame, GameRecord game) {
    Map<List<Object>, Scope> scopes = new HashMap<>();
    Map<Long, Scope> open = new HashMap<>();
    for (int index = 0; index < frame.commandCount(); index++) {
      Action action = CommandQueries.action(frame.command(index));
      long owner = frame.command(index).source().id();
      Scope ended = endsScope(action) ? open.remove(owner) : null;
      if (ended != null) {
        ended.end = index;
      }
      Kind begun = scopeBegunBy(action);
      if (begun != null && begun != Kind.TARGET) {
        Scope scope = new Scope(begun, index, null);
        open.put(owner, scope);
        scopes.put(List.of(owner, frame.passOf(index), begun), scope);
      }
    }
    Map<Long, GameNode> nodes =
        game.nodes().stream().collect(Collectors.toMap(node -> node.source().id(), node -> node));
    List<Member> members = new ArrayList<>();
    for (int index = 0; !scopes.isEmpty() && index < frame.commandCount(); index++) {
      RenderCommand command = frame.command(index);
      boolean sure =
          command.source().certainty() == Source.Certainty.KNOWN
              && CommandQueries.hasContent(command);
      Scope scope = null;
      for (GameNode node = sure ? nodes.get(command.source().id()) : null;
          scope == null && node != null && node.parent() >= 0;
          node = game.nodes().get(node.parent())) {
        Kind kind = node.role().equals("stencil") ? Kind.SHAPE : Kind.CLIP;
        scope =
            scopes.get(
                List.<Object>of(
                    game.nodes().get(node.parent()).source().id(), frame.passOf(index), kind));
      }
      if (scope != null
          && !frame
              .command(sortedAgainst(frame, index, scope.begin))
              .order()
              .equals(frame.command(scope.begin).order())) {
        members.add(new Member(index, scope));
      }
    }
    return members;
  }

  private static List<Member> membersBySubmission(Frame frame) {
    List<Member> members = new ArrayList<>();
    Deque<Scope> open = new ArrayDeque<>();
    for (int index : frame.submissionOrder()) {
      RenderCommand command = frame.command(index);
      Action action = CommandQueries.action(command);
      if (endsScope(action) && !open.isEmpty()) {
        open.pop().end = index;
      }
      Kind begun = scopeBegunBy(action);
      if (begun != null) {
        open.push(new Scope(begun, index, open.peek()));
      } else if (!open.isEmpty() && CommandQueries.hasContent(command)) {
        members.add(new Member(index, open.element()));
      }
    }
    return members;
  }

  private static boolean endsScope(@Nullable Action action) {
    return action instanceof Action.ApplyStencil
        || action instanceof Action.EndStencil
        || action instanceof Action.EndScissor
        || action instanceof Action.EndTarget;
  }

  private static @Nullable Kind scopeBegunBy(@Nullable Action action) {
    if (action instanceof Action.BeginStencil) {
      return Kind.SHAPE;
    }
    if (action instanceof Action.ApplyStencil || action instanceof Action.BeginScissor) {
      return Kind.CLIP;
    }
    return action instanceof Action.BeginTarget ? Kind.TARGET : null;
  }

  private static @Nullable Scope escaped(Member member) {
    for (Scope scope = member.scope; scope != null; scope = scope.outer) {
      if (member.command < scope.begin || member.command > scope.end) {
        return scope;
      }
      if (scope.kind == Kind.TARGET) {
        break; // What is drawn into a texture needs none of the clips around that texture.
      }
    }
    return null;
  }

  /** The command, or the group around it, that shares a queue with {@code begin}. */
  private static int sortedAgainst(Frame frame, int command, int begin) {
    for (int at = command; at >= 0; at = frame.enclosingGroup(at)) {
      if (frame.enclosingGroup(at) == frame.enclosingGroup(begin)) {
        return at;
      }
    }
    return command;
  }

  private static String message(Kind kind, RenderCommand owner, RenderCommand sorted) {
    String place = kind.place.formatted(CommandQueries.name(owner));
    float ownerZ = owner.order().globalZ();
    if (sorted.order().globalZ() == ownerZ) {
      return "%s, but as a 3D command it runs in another queue group, so it %s. Make it 2D."
          .formatted(place, kind.effect);
    }
    return "%s, but has global Z %s, not %s, so it %s. Give both the same global Z."
        .formatted(
            place,
            Formatting.exact(sorted.order().globalZ()),
            Formatting.exact(ownerZ),
            kind.effect);
  }
}
