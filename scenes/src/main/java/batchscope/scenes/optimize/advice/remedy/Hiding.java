package batchscope.scenes.optimize.advice.remedy;

import batchscope.renderer.command.CommandType;
import batchscope.renderer.frame.Frame;
import batchscope.scenes.optimize.advice.captured.CapturedFrame;
import batchscope.scenes.optimize.advice.captured.CapturedNode;
import batchscope.scenes.optimize.advice.captured.Issuer;
import batchscope.scenes.optimize.advice.captured.NodeFamily;
import batchscope.scenes.optimize.advice.captured.RevisedCapture;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Hides those nodes of a family that colour no pixel, for one reason. */
public final class Hiding implements Remedy {
  private static final String IN_FRUSTUM =
      "cameraThatDrawsIt->isVisibleInFrustum(&node->getAABB())";
  private static final String ANY_BOX = "boxAroundAllItDraws";
  private static final String PLAIN_NODE =
      """
      auto node = Node::create();  // if it is only there to hold its children
      node->setContentSize(sizeThatItHad);  // so that they stay in place
      node->setAnchorPoint(Vec2::ANCHOR_MIDDLE);  // unless the game gives it another
      """;

  /**
   * @param holdsOthers whether they have children that show, so that only their own commands go
   */
  private record Subject(AdviceKind cause, NodeFamily family, boolean holdsOthers) {
    boolean canBeHidden() {
      return (cause == AdviceKind.INVISIBLE ? whileInvisible(this) : Cpp.receiver(family))
          .isPresent();
    }
  }

  private final Subject subject;
  private final Map<CapturedFrame, Set<CapturedNode>> nodes = new HashMap<>();
  private boolean isMesh;

  /** Particles, streaks and DrawNodes have no content size that says where they draw. */
  private boolean drawsBeyondItsSize;

  private Hiding(Subject subject) {
    this.subject = subject;
  }

  public static List<Remedy> propose(List<RevisedCapture> captures) {
    Map<Subject, Hiding> found = new LinkedHashMap<>();
    captures.forEach(capture -> new Finder(capture.captured()).addTo(found));
    return List.copyOf(found.values());
  }

  @Override
  public AdviceKind kind() {
    return subject.cause;
  }

  @Override
  public RevisedCapture apply(RevisedCapture capture) {
    BitSet gone = new BitSet();
    for (CapturedNode node : nodes(capture.captured())) {
      (subject.holdsOthers ? node.commands() : node.allCommands()).forEach(gone::set);
    }
    return capture.map(revised -> gone.get(revised.original()) ? revised.hide() : revised);
  }

  @Override
  public List<CapturedNode> nodes(CapturedFrame captured) {
    return List.copyOf(nodes.getOrDefault(captured, Set.of()));
  }

  @Override
  public Optional<List<NodeSetting>> settings(CapturedFrame captured) {
    return subject.holdsOthers
        ? Optional.empty()
        : Optional.of(
            nodes(captured).stream()
                .<NodeSetting>map(node -> new NodeSetting.Hide(node.source()))
                .toList());
  }

  @Override
  public List<String> code() {
    String each = "Each " + subject.family.label();
    if (subject.cause == AdviceKind.INVISIBLE) {
      return List.of(
          Cpp.comment(each + " that is transparent, empty or of size 0, while it is:"),
          whileInvisible(subject).orElseThrow());
    }
    String node = Cpp.receiver(subject.family).orElseThrow();
    return switch (subject.cause) {
      case OFF_SCREEN ->
          List.of(
              Cpp.comment(each + ", in each frame once it has moved:"),
              node
                  + "->setVisible("
                  + (isMesh ? IN_FRUSTUM : ANY_BOX + ".intersectsRect(screen)")
                  + ");");
      case CLIPPED ->
          List.of(
              Cpp.comment(each + ", on scrolling:"),
              node + "->setVisible(" + boxOf(node) + ".intersectsRect(clipInWorldSpace));");
      default ->
          List.of(
              Cpp.comment(each + " that is covered, until it is uncovered:"),
              node + "->setVisible(false);");
    };
  }

  private String boxOf(String node) {
    return drawsBeyondItsSize ? ANY_BOX : "utils::getCascadeBoundingBox(" + node + ")";
  }

  /** Empty if the game's code has no way to stop it drawing. */
  private static Optional<String> whileInvisible(Subject subject) {
    NodeFamily family = subject.family;
    if (subject.holdsOthers) {
      return Optional.of(
          PLAIN_NODE
              + (family.type().equals("Sprite")
                  ? ""
                  : "node->setIgnoreAnchorPointForPosition(true);"));
    }
    if (family.type().endsWith("ScrollViewBar")) {
      return Optional.of("scrollView->setScrollBarEnabled(false);  // if it need never show");
    }
    if (family.role().equals(CapturedNode.PROTECTED) && family.type().startsWith("Layer")) {
      return Optional.of("layout->setBackGroundColorType(ui::Layout::BackGroundColorType::NONE);");
    }
    return Cpp.receiver(family).map(node -> node + "->setVisible(false);");
  }

  /** Works out, for one capture, which node to hide for each idle command. */
  private static final class Finder {
    private final CapturedFrame captured;
    private final Frame frame;
    private final Map<Integer, AdviceKind> causes;
    private final Map<CapturedNode, Boolean> needless = new HashMap<>();

    Finder(CapturedFrame captured) {
      this.captured = captured;
      frame = captured.frame();
      causes = new TreeMap<>(IdleCommands.of(frame));
    }

    void addTo(Map<Subject, Hiding> found) {
      causes.forEach(
          (command, cause) -> {
            CapturedNode owner = captured.ownerOf(command);
            if (owner == null || !areNeedless(owner.commands())) {
              return;
            }
            boolean holdsOthers = !isNeedless(owner);
            if (holdsOthers && (cause != AdviceKind.INVISIBLE || !couldBePlainNode(owner))) {
              return;
            }
            CapturedNode node = holdsOthers ? owner : outermost(owner, cause);
            Subject subject = new Subject(cause, node.family(), holdsOthers);
            if (!subject.canBeHidden()) {
              return;
            }
            Hiding hiding = found.computeIfAbsent(subject, Hiding::new);
            hiding.drawsBeyondItsSize |= !isWithinItsSize(owner, command);
            hiding.nodes.computeIfAbsent(captured, first -> new LinkedHashSet<>()).add(node);
            hiding.isMesh |=
                frame.command(command).type() == CommandType.MESH
                    || node.family().type().contains("Sprite3D");
          });
    }

    private boolean isWithinItsSize(CapturedNode owner, int command) {
      Issuer issuer = captured.issuerOf(command);
      return issuer == Issuer.OTHER
          ? owner.family().type().startsWith("Layer")
          : issuer != Issuer.PARTICLES;
    }

    /** Any other class may do more for its children than hold them, as a BillBoard turns them. */
    private boolean couldBePlainNode(CapturedNode node) {
      return node.isOrdinaryChild()
          && Set.of("Sprite", "LayerColor").contains(node.family().type())
          && node.commands().stream().allMatch(causes::containsKey);
    }

    /**
     * A whole row or screen is hidden at once, and a label's sprite with its label. An invisible
     * widget itself stays, since it may be there to take touches.
     */
    private CapturedNode outermost(CapturedNode owner, AdviceKind cause) {
      boolean asWhole = cause == AdviceKind.CLIPPED || cause == AdviceKind.COVERED;
      CapturedNode node = owner;
      for (CapturedNode parent = node.parent();
          parent != null && parent.parent() != null && isNeedless(parent);
          parent = parent.parent()) {
        boolean withOwner =
            node.family().role().equals(CapturedNode.PART)
                || (!node.isOrdinaryChild() && !parent.isOrdinaryChild());
        if (!asWhole && !withOwner) {
          break;
        }
        node = parent;
      }
      return node;
    }

    private boolean isNeedless(CapturedNode node) {
      return needless.computeIfAbsent(node, first -> areNeedless(node.allCommands()));
    }

    private boolean areNeedless(List<Integer> commands) {
      return commands.stream()
          .allMatch(
              command ->
                  frame.state(command).target() == null
                      && (causes.containsKey(command)
                          || !IdleCommands.paintsWindow(frame, command)));
    }
  }
}
