package batchscope.inspector.model;

import batchscope.inspector.analysis.CommandMuting;
import batchscope.inspector.analysis.FrameCommand;
import batchscope.inspector.analysis.NodeCommands;
import batchscope.inspector.analysis.StepTargets;
import batchscope.inspector.analysis.pixel.Pixel;
import batchscope.inspector.analysis.replay.FrameReplay;
import batchscope.renderer.command.Source;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.problem.Problem;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * The frame being inspected and the one selection that links pixel, node, command and batch. Use it
 * on the JavaFX thread.
 *
 * <p>Everything changes in one step, so whichever property a listener hangs on, the plain getters
 * already agree with each other.
 */
public final class Inspection {
  /** No command, or no vertex. */
  public static final int NONE = StepTargets.WHOLE_FRAME;

  /** The command count above which a pass over all of them is too slow for each mouse move. */
  private static final int MANY_COMMANDS = 5000;

  private record Choice(int command, List<Long> nodes, int vertex) {
    static final Choice NOTHING = new Choice(NONE, List.of(), NONE);
  }

  private record State(Frame frame, List<Problem> problems, Choice choice, CommandMuting muting) {}

  private final ObjectProperty<State> state =
      new SimpleObjectProperty<>(
          new State(new Frame(), List.of(), Choice.NOTHING, CommandMuting.NONE));
  private final BooleanProperty stopsAtSelection = new SimpleBooleanProperty(true);
  private final ObjectProperty<@Nullable Pixel> pixel = new SimpleObjectProperty<>();

  private @Nullable Frame passing;

  /** Shows a frame of another scene or capture: nothing stays selected or switched off. */
  public void open(Frame frame, List<Problem> problems) {
    pixel.set(null);
    state.set(new State(frame, List.copyOf(problems), Choice.NOTHING, CommandMuting.NONE));
  }

  /** Shows the next frame of the same scene, in a new Frame object. The selection follows. */
  public void update(Frame frame, List<Problem> problems) {
    passing = frame.equals(passing) ? frame : null;
    int command = follow(frame);
    Geometry geometry = command == NONE ? null : frame.command(command).geometry();
    int vertex = geometry != null && vertex() < geometry.vertexCount() ? vertex() : NONE;
    state.set(
        new State(
            frame,
            List.copyOf(problems),
            new Choice(command, nodes(), vertex),
            muting().follow(frame(), frame)));
  }

  /** Shows a frame of a drag or of playback, which another soon follows. The problems stay. */
  public void pass(Frame frame) {
    passing = frame;
    update(frame, problems());
  }

  /** Whether another frame soon follows this one, so that slow work should wait for that. */
  public boolean isPassing() {
    return frame().equals(passing);
  }

  /** Whether the frame is so large that work which can wait should, while edits keep coming. */
  public boolean isLarge() {
    return frame().commandCount() >= MANY_COMMANDS;
  }

  private int follow(Frame next) {
    if (command() == NONE) {
      return principal(next, nodes());
    }
    BitSet selected = new BitSet();
    selected.set(command());
    int followed = NodeCommands.follow(frame(), selected, next).nextSetBit(0);
    return followed >= 0 ? followed : principal(next, nodes());
  }

  private static int principal(Frame frame, List<Long> nodes) {
    return nodes.isEmpty()
        ? NONE
        : NodeCommands.principal(frame, nodes.get(nodes.size() - 1)).orElse(NONE);
  }

  /** Selects a command and its node alone, or for {@link #NONE} nothing. */
  public void selectCommand(int command) {
    choose(command, command == NONE ? List.of() : List.of(nodeOf(command)));
  }

  /** Selects a command, and adds its node to those already selected. */
  public void addCommand(int command) {
    Long node = nodeOf(command);
    choose(
        command,
        Stream.concat(nodes().stream().filter(other -> !other.equals(node)), Stream.of(node))
            .toList());
  }

  /** Selects nodes by {@link Source#id}, and a command of the last of them if it has any. */
  public void selectNodes(List<Long> nodes) {
    if (!nodes.equals(nodes())) {
      choose(principal(frame(), nodes), List.copyOf(nodes));
    }
  }

  public void clearSelection() {
    selectCommand(NONE);
  }

  private long nodeOf(int command) {
    return frame().command(command).source().id();
  }

  private void choose(int command, List<Long> nodes) {
    choose(new Choice(command, nodes, command == command() ? vertex() : NONE));
  }

  private void choose(Choice choice) {
    state.set(new State(frame(), problems(), choice, muting()));
  }

  public void firstCommand() {
    selectCommand(StepTargets.nextCommand(frame(), NONE));
  }

  public void lastCommand() {
    selectCommand(StepTargets.previousCommand(frame(), NONE));
  }

  public void nextCommand() {
    selectCommand(StepTargets.nextCommand(frame(), command()));
  }

  public void previousCommand() {
    selectCommand(StepTargets.previousCommand(frame(), command()));
  }

  public void nextBatch() {
    selectCommand(StepTargets.nextBatch(frame(), command()));
  }

  public void previousBatch() {
    selectCommand(StepTargets.previousBatch(frame(), command()));
  }

  /** Marks a vertex of the selected command's geometry, or {@link #NONE}. */
  public void markVertex(int vertex) {
    choose(new Choice(command(), nodes(), command() == NONE ? NONE : vertex));
  }

  /** Chooses the pixel whose history is shown. */
  public void selectPixel(@Nullable Pixel chosen) {
    if (!Objects.equals(chosen, pixel.get())) {
      pixel.set(chosen);
    }
  }

  /** Null while none is chosen, or the frame no longer has it. */
  public @Nullable Pixel pixel() {
    Pixel chosen = pixel.get();
    return chosen == null ? null : chosen.in(frame());
  }

  public void setMuting(CommandMuting muting) {
    state.set(new State(frame(), problems(), state.get().choice(), muting));
  }

  /** Empty until something is opened. */
  public Frame frame() {
    return state.get().frame();
  }

  public List<Problem> problems() {
    return state.get().problems();
  }

  /** The index of the selected command, or {@link #NONE}. */
  public int command() {
    return state.get().choice().command();
  }

  public @Nullable FrameCommand selected() {
    return command() == NONE ? null : new FrameCommand(frame(), command());
  }

  /** The IDs of the selected nodes, the latest last. */
  public List<Long> nodes() {
    return state.get().choice().nodes();
  }

  public int vertex() {
    return state.get().choice().vertex();
  }

  public CommandMuting muting() {
    return state.get().muting();
  }

  /** How many commands the viewport draws: up to and including the selected one, or all. */
  public int drawnCount() {
    return command() != NONE && stopsAtSelection.get() ? command() + 1 : frame().commandCount();
  }

  /** The first {@code end} commands, without those that are switched off. */
  public FrameReplay replay(int end) {
    return new FrameReplay(frame(), end, muting().skipped(frame()));
  }

  /** Whether the frame is drawn only up to the selected command. On at first. */
  public BooleanProperty stopsAtSelectionProperty() {
    return stopsAtSelection;
  }

  public ObservableValue<Frame> frameProperty() {
    return state.map(State::frame);
  }

  public ObservableValue<List<Problem>> problemsProperty() {
    return state.map(State::problems);
  }

  /** Changes with the command and with the frame. Null while no command is selected. */
  public ObservableValue<@Nullable FrameCommand> selectedProperty() {
    return state.map(unused -> selected());
  }

  public ObservableValue<List<Long>> nodesProperty() {
    return state.map(now -> now.choice().nodes());
  }

  /** Runs {@code listener} once after each change of anything here. */
  public Subscription onChange(Runnable listener) {
    return state
        .subscribe((before, after) -> listener.run())
        .and(pixel.subscribe((before, after) -> listener.run()))
        .and(stopsAtSelection.subscribe((before, after) -> listener.run()));
  }
}
