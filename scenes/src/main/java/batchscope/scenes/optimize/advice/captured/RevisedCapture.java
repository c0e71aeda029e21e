package batchscope.scenes.optimize.advice.captured;

import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameRevision;
import batchscope.renderer.frame.RevisedCommand;
import batchscope.renderer.geometry.Bounds;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Material;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** A capture, and what it is with some changes made. */
public record RevisedCapture(CapturedFrame captured, FrameRevision revision) {
  public static RevisedCapture unchanged(Frame frame) {
    CapturedFrame captured = new CapturedFrame(frame);
    return new RevisedCapture(captured, captured.unchanged());
  }

  public static int drawCount(List<RevisedCapture> captures) {
    return captures.stream().mapToInt(capture -> capture.revision.drawCount()).sum();
  }

  /** The {@link #drawn} commands of each family, over all of {@code captures}. */
  public static Map<NodeFamily, List<Drawn>> byFamily(List<RevisedCapture> captures) {
    Map<NodeFamily, List<Drawn>> families = new LinkedHashMap<>();
    for (Drawn drawn : drawn(captures)) {
      NodeFamily family = drawn.captured.familyOf(drawn.revised);
      if (family != null) {
        families.computeIfAbsent(family, first -> new ArrayList<>()).add(drawn);
      }
    }
    return families;
  }

  /** All commands that draw. Hidden ones count, since the game will show them again. */
  public static List<Drawn> drawn(List<RevisedCapture> captures) {
    return captures.stream()
        .flatMap(
            capture ->
                capture.revision.commands().stream()
                    .filter(revised -> revised.command().material() != null)
                    .map(revised -> new Drawn(capture.captured, revised)))
        .toList();
  }

  /** A command that has a material and vertices. */
  public record Drawn(CapturedFrame captured, RevisedCommand revised) {
    public Issuer issuer() {
      return captured.issuerOf(revised.original());
    }

    public DrawState state() {
      return captured.frame().state(revised.original());
    }

    public Material material() {
      return revised.material();
    }

    public Geometry geometry() {
      return Objects.requireNonNull(revised.command().geometry());
    }

    /** Around its UVs, with v as y. */
    public Bounds uvs() {
      Geometry geometry = geometry();
      Bounds uvs = Bounds.NONE;
      for (int element = 0; element < geometry.count(); element++) {
        Vertex vertex = geometry.vertex(geometry.index(element));
        uvs = uvs.with(vertex.u(), vertex.v());
      }
      return uvs;
    }
  }

  public RevisedCapture map(UnaryOperator<RevisedCommand> change) {
    return new RevisedCapture(captured, revision.map(change));
  }

  /** Changes the commands of one family. */
  public RevisedCapture map(NodeFamily family, UnaryOperator<RevisedCommand> change) {
    return map(
        revised -> family.equals(captured.familyOf(revised)) ? change.apply(revised) : revised);
  }
}
