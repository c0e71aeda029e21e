package batchscope.scenes.optimize.advice.captured;

import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRevision;
import batchscope.renderer.frame.GameNode;
import batchscope.renderer.frame.GameRecord;
import batchscope.renderer.frame.RevisedCommand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A frame to give advice on, and which node issued each of its commands. Compared by identity. */
public final class CapturedFrame {
  private final Frame frame;
  private final FrameRevision unchanged;
  private final List<CapturedNode> nodes = new ArrayList<>();
  private final @Nullable CapturedNode[] owners;

  public CapturedFrame(Frame frame) {
    this.frame = frame;
    unchanged = FrameRevision.of(frame);
    owners = new CapturedNode[frame.commandCount()];
    Map<Long, List<Integer>> issued =
        IntStream.range(0, frame.commandCount())
            .boxed()
            .collect(Collectors.groupingBy(command -> frame.command(command).source().id()));
    for (GameNode stated : frame.game().map(GameRecord::nodes).orElseGet(this::looseNodes)) {
      List<Integer> commands = issued.getOrDefault(stated.source().id(), List.of());
      CapturedNode parent = stated.parent() < 0 ? null : nodes.get(stated.parent());
      CapturedNode node = new CapturedNode(stated, parent, commands, frame);
      nodes.add(node);
      commands.forEach(command -> owners[command] = node);
    }
  }

  /** A scene's capture names its nodes, but has no tree. */
  private List<GameNode> looseNodes() {
    Map<Long, GameNode> loose = new LinkedHashMap<>();
    for (int command = 0; command < frame.commandCount(); command++) {
      Source source = frame.command(command).source();
      loose.putIfAbsent(source.id(), new GameNode(source, -1, 0, "", -1, true, 0, "", Map.of()));
    }
    return List.copyOf(loose.values());
  }

  public Frame frame() {
    return frame;
  }

  public FrameRevision unchanged() {
    return unchanged;
  }

  public boolean hasTree() {
    return frame.game().isPresent();
  }

  /** Each parent comes before its children. */
  public List<CapturedNode> nodes() {
    return Collections.unmodifiableList(nodes);
  }

  /** Null if the game could not tell. */
  public @Nullable CapturedNode ownerOf(int command) {
    return owners[command];
  }

  public @Nullable NodeFamily familyOf(RevisedCommand revised) {
    CapturedNode owner = owners[revised.original()];
    return owner == null ? null : owner.family();
  }

  public Issuer issuerOf(int command) {
    CapturedNode owner = owners[command];
    if (owner == null) {
      return Issuer.OTHER;
    }
    CapturedNode parent = owner.parent();
    return hasTree()
        ? Issuer.of(frame.command(command), owner.stated(), parent == null ? null : parent.stated())
        : Issuer.of(frame.command(command));
  }

  public List<CapturedNode> membersOf(NodeFamily family) {
    return nodes.stream().filter(node -> node.family().equals(family)).toList();
  }
}
