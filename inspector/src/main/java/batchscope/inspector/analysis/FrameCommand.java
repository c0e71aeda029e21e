package batchscope.inspector.analysis;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Draw;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Texture;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** A command together with its frame. */
public record FrameCommand(Frame frame, int index) {
  public RenderCommand command() {
    return frame.command(index);
  }

  public Source source() {
    return command().source();
  }

  public DrawState state() {
    return frame.state(index);
  }

  public Matrix4x3f mv() {
    return frame.mv(index, new Matrix4x3f());
  }

  /** Null for a command that makes no draw call. */
  public @Nullable Draw draw() {
    int draw = frame.drawOf(index);
    return draw < 0 ? null : frame.draw(draw);
  }

  /** What it is drawn with. Null if it makes no draw call, or a game without OpenGL did not say. */
  public @Nullable Material knownMaterial() {
    return frame.isReplayable() || frame.isBatched(index) ? command().material() : null;
  }

  public @Nullable Texture texture() {
    Material material = command().material();
    return material == null ? null : material.texture();
  }

  /** The command's class, and what it does if it is a step such as beginning a clip. */
  public String kind() {
    CustomCommand.Part part = command().part();
    String type =
        command().type().className()
            + (part.count() > 1 ? ", call " + (part.index() + 1) + " of " + part.count() : "");
    return command() instanceof CustomCommand custom && !(custom.action() instanceof Action.Draw)
        ? type + ": " + custom.action().description()
        : type;
  }

  /** The same without the word that all kinds share. */
  public String shortKind() {
    return kind().replaceFirst("Command", "");
  }

  /** Such as {@code play_button (command 14)}. */
  public String label() {
    return source().label() + " (command " + index + ")";
  }
}
