package batchscope.renderer.capture;

import static java.util.Objects.requireNonNullElse;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CommandType;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.GroupCommand;
import batchscope.renderer.command.Order;
import batchscope.renderer.command.QuadCommand;
import batchscope.renderer.command.Source;
import batchscope.renderer.command.TrianglesCommand;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.GameDrawCall;
import batchscope.renderer.frame.GameFrameBuilder;
import batchscope.renderer.frame.RasterState;
import batchscope.renderer.frame.StencilState;
import batchscope.renderer.geometry.Triangles;
import batchscope.renderer.material.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Lays a game's commands and its GL calls out as the one sequence that a frame is. */
final class GameCommandReader {
  private static final int OPAQUE_3D = 1;
  private static final int TRANSPARENT_3D = 2;
  private static final int BLACK = 0x000000ff;
  private static final Source NO_NODE =
      new Source(Source.UNKNOWN.id(), "", "outside any command", Source.Certainty.UNKNOWN);

  /** From 4.0 on a frame begins with a command of the director's, which clears the window. */
  private static final Source DIRECTOR =
      new Source(Source.UNKNOWN.id(), "", "the director", Source.Certainty.UNKNOWN);

  private static final Map<String, CommandType> TYPES =
      Map.of(
          "triangles",
          CommandType.TRIANGLES,
          "quad",
          CommandType.QUAD,
          "callback",
          CommandType.CALLBACK,
          "batch",
          CommandType.BATCH,
          "primitive",
          CommandType.PRIMITIVE,
          "mesh",
          CommandType.MESH,
          "group",
          CommandType.GROUP);

  private final List<CaptureMap> commands;
  private final List<CaptureMap> calls;
  private final List<CaptureMap> passes;
  private final GameNodeReader nodes;
  private final GameOwners owners;
  private final int[] submitted;
  private final GameVertexReader vertices;
  private final GameDrawReader draws;
  private final GameStateReader states;
  private final GameFrameBuilder statement;

  /** By command: how many calls it made, and how many of those are stated. */
  private final int[] callCounts;

  private final int[] callsStated;

  /** The position in the frame of each GroupCommand that is stated, by its place in the file. */
  private final Map<Integer, Integer> groupPositions = new HashMap<>();

  /** The first command that is not yet stated. */
  private int next;

  private int pass = -1;
  private int lastSubmitted = -1;

  GameCommandReader(
      CaptureMap game,
      GameNodeReader nodes,
      GameTextureReader textures,
      CaptureLimits limits,
      GameFrameBuilder statement)
      throws BadCaptureException {
    this.nodes = nodes;
    this.statement = statement;
    commands = game.maps("commands");
    calls = game.maps("calls");
    passes = game.maps("passes");
    vertices = new GameVertexReader(limits);
    draws = new GameDrawReader(game, textures, vertices);
    states = new GameStateReader(textures);
    callCounts = new int[commands.size()];
    callsStated = new int[commands.size()];
    owners = new GameOwners(commands, nodes);
    submitted = SubmissionOrder.of(commands, owners, nodes.nodes());
  }

  /** States everything, and returns the colour that the frame began by clearing to. */
  int readAll() throws BadCaptureException {
    for (CaptureMap call : calls) {
      for (int member : membersOf(call)) {
        callCounts[member]++;
      }
    }
    Action.Clear first = openingClear();
    for (CaptureMap call : calls.subList(first == null ? 0 : 1, calls.size())) {
      List<Integer> members = membersOf(call);
      stateIdleCommands(members.isEmpty() ? call.natural("before") : members.get(0));
      if (members.isEmpty()) {
        stateDirectCall(call);
      } else if (isTriangles(commands.get(members.get(0))) && !isClear(call)) {
        stateBatch(call, members);
      } else {
        stateCallOf(members.get(0), call);
      }
    }
    stateIdleCommands(commands.size());
    if (next < commands.size()) {
      throw outOfOrder(next);
    }
    return first == null ? BLACK : first.color();
  }

  /** The director's clear of the whole window is the frame's background, not one of its steps. */
  private Action.@Nullable Clear openingClear() throws BadCaptureException {
    if (calls.isEmpty() || !isClear(calls.get(0)) || !membersOf(calls.get(0)).isEmpty()) {
      return null;
    }
    Action.Clear clear = GameStateReader.clear(calls.get(0));
    DrawState state = states.advance(calls.get(0), NO_NODE);
    boolean whole =
        state.target() == null
            && state.scissor() == null
            && state.raster().colorMask() == RasterState.ALL_CHANNELS;
    boolean plain =
        clear.clearsColor()
            && requireNonNullElse(clear.depth(), 1f) == 1
            && requireNonNullElse(clear.stencil(), 0) == 0;
    return whole && plain ? clear : null;
  }

  /** States the commands before {@code end} that made no call. */
  private void stateIdleCommands(int end) throws BadCaptureException {
    for (; next < Math.min(end, commands.size()) && callCounts[next] == 0; next++) {
      CaptureMap command = commands.get(next);
      Source owner = owners.sourceOf(next);
      GameFrameBuilder.Placement place = enter(next);
      if (typeOf(command) == CommandType.GROUP) {
        groupPositions.put(
            next,
            statement.add(
                new GroupCommand(owner, orderOf(command)), place, states.current(), null));
      } else {
        Action action = states.step(command, owner);
        statement.add(
            new CustomCommand(
                owner, orderOf(command), typeOf(command), CustomCommand.Part.WHOLE, action, null),
            place,
            states.current(),
            null);
      }
    }
  }

  private void stateBatch(CaptureMap call, List<Integer> members) throws BadCaptureException {
    List<TrianglesCommand> batch = new ArrayList<>();
    for (int member : members) {
      if (member != next + batch.size() || !isTriangles(commands.get(member))) {
        throw outOfOrder(member);
      }
      batch.add(trianglesCommand(member, call));
    }
    GameFrameBuilder.Placement first = enter(next);
    Material asked = batch.get(batch.size() - 1).material();
    statement.add(
        batch.get(0),
        first,
        states.advance(call, batch.get(0).source()),
        draws.draw(call, asked, asked.id(), projection()));
    for (int member = 1; member < batch.size(); member++) {
      statement.join(batch.get(member), placeOf(next + member, first.group()));
    }
    next += batch.size();
  }

  private TrianglesCommand trianglesCommand(int index, CaptureMap call) throws BadCaptureException {
    CaptureMap command = commands.get(index);
    Source owner = owners.sourceOf(index);
    Material material = draws.askedBy(command, owner, owners.textureKeyOf(index), call);
    boolean skips = command.flag("skipBatching");
    Triangles triangles =
        vertices.triangles(command, typeOf(command) == CommandType.QUAD && !skips);
    return triangles.areQuads()
        ? new QuadCommand(owner, orderOf(command), material, triangles)
        : new TrianglesCommand(owner, orderOf(command), material, triangles, skips);
  }

  private void stateCallOf(int index, CaptureMap call) throws BadCaptureException {
    if (index > next) {
      throw outOfOrder(index);
    }
    CaptureMap command = commands.get(index);
    // A command may run a pass of its own, and draw again after that.
    GameFrameBuilder.Placement place =
        index >= next - 1 ? enter(index) : placeOf(index, runningGroup());
    next = Math.max(next, index + 1);
    Source owner =
        index == 0 && isClear(call) && !command.has("node") ? DIRECTOR : owners.sourceOf(index);
    CustomCommand.Part part = new CustomCommand.Part(callsStated[index]++, callCounts[index]);
    stateCall(
        call,
        owner,
        orderOf(command),
        typeOf(command),
        part,
        place,
        GameDrawReader.materialIdOf(command));
    if (part.index() == part.count() - 1 && command.has("after")) {
      states.advance(command.map("after"), owner);
    }
  }

  private void stateDirectCall(CaptureMap call) throws BadCaptureException {
    // What is drawn between two passes, such as a camera's background, opens the later one.
    if (next < commands.size() && runningGroup() < 0) {
      enterPass(commands.get(next).within("pass", passes.size()));
    }
    stateCall(
        call,
        NO_NODE,
        Order.DEFAULT,
        CommandType.DIRECT,
        CustomCommand.Part.WHOLE,
        new GameFrameBuilder.Placement(new Matrix4x3f(), runningGroup(), lastSubmitted),
        0);
  }

  private void stateCall(
      CaptureMap call,
      Source owner,
      Order order,
      CommandType type,
      CustomCommand.Part part,
      GameFrameBuilder.Placement place,
      int materialId)
      throws BadCaptureException {

    DrawState state = states.advance(call, owner);
    if (isClear(call)) {
      statement.add(
          new CustomCommand(owner, order, type, part, GameStateReader.clear(call), null),
          place,
          state,
          null);
      return;
    }
    GameDrawCall made = draws.draw(call, null, materialId, projection().mul(place.mv()));
    Action.Draw draw = new Action.Draw(made.material(), made.primitive());
    StencilState stencil = state.stencil();
    Action action =
        stencil != null && stencil.phase() == StencilState.Phase.RESET
            ? new Action.BeginStencil(stencil.inverted(), 1)
            : draw;
    statement.add(new CustomCommand(owner, order, type, part, action, draw), place, state, made);
  }

  /** Begins the command's pass if that is a new one, and returns where the command stood. */
  private GameFrameBuilder.Placement enter(int index) throws BadCaptureException {
    CaptureMap command = commands.get(index);
    enterPass(command.within("pass", passes.size()));
    return placeOf(index, groupOf(command));
  }

  private void enterPass(int index) throws BadCaptureException {
    if (index != pass) {
      pass = index;
      lastSubmitted = -1;
      CaptureMap begun = passes.get(index);
      statement.beginPass(nameOf(begun));
    }
  }

  /** Cameras seldom have names, but games tell them apart by their flags. */
  private String nameOf(CaptureMap begun) throws BadCaptureException {
    if (!begun.has("camera")) {
      return "no camera";
    }
    String name = begun.itemOf("camera", nodes.nodes()).source().name();
    int flag = begun.has("cameraFlag") ? begun.integer("cameraFlag") : 1;
    return !name.isEmpty()
        ? name
        : flag == 1 ? "default camera" : "camera USER" + Integer.numberOfTrailingZeros(flag);
  }

  private GameFrameBuilder.Placement placeOf(int command, int group) throws BadCaptureException {
    lastSubmitted = submitted[command];
    return new GameFrameBuilder.Placement(owners.mvOf(command), group, lastSubmitted);
  }

  private int groupOf(CaptureMap command) throws BadCaptureException {
    Integer position =
        command.has("group") ? groupPositions.get(command.natural("group")) : Integer.valueOf(-1);
    if (position == null) {
      throw CaptureInput.unknown("group", command.natural("group"));
    }
    return position;
  }

  private int runningGroup() throws BadCaptureException {
    return next < commands.size() ? groupOf(commands.get(next)) : -1;
  }

  private Matrix4f projection() throws BadCaptureException {
    return pass < 0 ? new Matrix4f() : passes.get(pass).matrix("projection");
  }

  private List<Integer> membersOf(CaptureMap call) throws BadCaptureException {
    List<Integer> members = new ArrayList<>();
    for (CaptureMap member : call.maps("members")) {
      members.add(member.within("command", commands.size()));
    }
    return members;
  }

  private static boolean isClear(CaptureMap call) throws BadCaptureException {
    return call.text("kind").equals("clear");
  }

  private static boolean isTriangles(CaptureMap command) throws BadCaptureException {
    return typeOf(command) == CommandType.TRIANGLES || typeOf(command) == CommandType.QUAD;
  }

  private static CommandType typeOf(CaptureMap command) throws BadCaptureException {
    return TYPES.getOrDefault(command.text("type"), CommandType.CUSTOM);
  }

  private static Order orderOf(CaptureMap command) throws BadCaptureException {
    Order.Space space =
        switch (command.integer("queueGroup")) {
          case OPAQUE_3D -> Order.Space.OPAQUE;
          case TRANSPARENT_3D -> Order.Space.TRANSPARENT;
          default -> Order.Space.FLAT;
        };
    return new Order(space == Order.Space.FLAT ? command.number("globalZ") : 0, space);
  }

  private static BadCaptureException outOfOrder(int command) {
    return BadCaptureException.damaged("command " + command + " is drawn out of its turn");
  }
}
