package batchscope.renderer.gl;

import static java.util.Objects.checkFromToIndex;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;

import batchscope.renderer.command.Action;
import batchscope.renderer.command.CustomCommand;
import batchscope.renderer.command.RenderCommand;
import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.Primitive;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Program;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.TextureStorage;
import batchscope.renderer.problem.Problem;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Executes frames into a target of its own, which {@link #blit} or {@link #read} then hands on.
 * Other code may use the context between calls. Whoever makes a back end closes it, on its thread.
 */
public final class GlBackend implements AutoCloseable {
  private static final int NOT_IN_ORDER = Integer.MAX_VALUE;

  private final Gl gl;
  private final GlStateCache cache;
  private final GpuResources resources;
  private final MaterialBinder binder;
  private final DrawSubmitter feed;

  private @Nullable RenderTarget window;
  private Action.Clear background = new Action.Clear(0);
  private @Nullable Frame loaded;
  private long loadedVersion;

  private TextureStorage windowStorage = TextureStorage.PLAIN;

  /** The targets hold exactly the commands before this one. */
  private int drawn = NOT_IN_ORDER;

  /** Makes a back end for the OpenGL 3.3 core context that is current on this thread. */
  public GlBackend() {
    this(new LwjglGl());
  }

  public GlBackend(Gl gl) {
    this.gl = gl;
    cache = new GlStateCache(gl);
    resources = new GpuResources(gl, cache);
    binder = new MaterialBinder(gl, cache, resources);
    feed = new DrawSubmitter(gl, cache, resources);
  }

  /** Clears, and draws the whole frame: one GL draw call for each of its draws. */
  public void draw(Frame frame) {
    begin(frame);
    execute(0, frame.commandCount());
  }

  /** Shows the commands before {@code end}. Going forward draws only those that are new. */
  public void drawUpTo(Frame frame, int end) {
    if (frame != loaded || frame.version() != loadedVersion || end < drawn) {
      begin(frame);
    }
    execute(drawn, end);
  }

  /**
   * The window's colour at one pixel, with y upwards, after the commands before {@code end}. Only
   * that pixel is drawn, and the rest of the picture is undefined.
   */
  public int colorAt(Frame frame, int end, int x, int y) {
    Box pixel = new Box(x, y, 1, 1);
    ensureLoaded(frame);
    cache.clip(target(null), pixel);
    try {
      begin(frame);
      execute(0, end);
    } finally {
      cache.clip(target(null), null);
      drawn = NOT_IN_ORDER;
    }
    return read(null, pixel).at(0, 0);
  }

  /** Uploads what has changed of {@code frame}, and clears to its background. */
  public void begin(Frame frame) {
    ensureLoaded(frame);
    for (int i = 0; i < frame.keptTargets().size(); i++) {
      restore(frame.keptTargets().get(i));
    }
    cache.bind(target(null));
    cache.clear(background, null);
    if (windowStorage.firstContents() != null) {
      write(null, 0, 0, windowStorage.firstContents());
    }
    drawn = 0;
  }

  private void restore(Texture texture) {
    cache.bind(target(texture));
    cache.wipe();
    Pixels contents = texture.storage().firstContents();
    if (contents != null) {
      write(texture, 0, 0, contents);
    }
  }

  private void ensureLoaded(Frame frame) {
    cache.forget();
    if (frame != loaded || frame.version() != loadedVersion) {
      load(frame);
    }
  }

  private void load(Frame frame) {
    boolean sameFrame = frame == loaded;
    loaded = null;
    resources.nextFrame();
    Camera camera = frame.setup().camera();
    TextureStorage storage = frame.window();
    if (window == null
        || storage.format() != windowStorage.format()
        || window.width() != camera.width()
        || window.height() != camera.height()) {
      deleteWindow();
      window =
          resources.newTarget(
              Texture.renderTarget("the frame", camera.width(), camera.height())
                  .withStorage(storage),
              true);
    }
    if (background.color() != frame.setup().background()) {
      background = new Action.Clear(frame.setup().background());
    }
    windowStorage = storage;
    resources.decodeNewImages(frame);
    feed.upload(frame, sameFrame);
    binder.load(frame);
    loaded = frame;
    loadedVersion = frame.version();
  }

  /**
   * Runs any range of the commands of the frame last begun. Part of a batch is drawn with the
   * material and MV of the whole batch.
   */
  public void execute(int start, int end) {
    Frame frame = begun();
    checkFromToIndex(start, end, frame.commandCount());
    drawn = start == drawn ? end : NOT_IN_ORDER;
    cache.forget();

    int command = start;
    while (command < end) {
      int draw = frame.drawOf(command);
      if (draw < 0) {
        act(frame.command(command), frame.state(command));
        command++;
      } else {
        int stop = Math.min(end, frame.drawEnd(draw));
        drawPart(frame, draw, command, stop, null);
        command = drawFollowers(frame, draw, stop, end);
      }
    }
    feed.unbind();
  }

  /**
   * Draws the batches after {@code draw} that need only their own texture and blend function, as
   * most do. Returns the command after them.
   */
  private int drawFollowers(Frame frame, int draw, int start, int end) {
    int command = start;
    for (int next = draw + 1; command < end && next < frame.drawCount(); next++) {
      if (!frame.sharesFlush(next) || !binder.swap(frame, frame.drawMaterialNumber(next))) {
        break;
      }
      int stop = Math.min(end, frame.drawEnd(next));
      feed.drawBatched(frame.firstIndex(command), frame.firstIndex(stop));
      command = stop;
    }
    return command;
  }

  /** Draws commands of one batch in another way than the frame says, to examine them. */
  public void drawAs(int start, int end, DrawStyle style) {
    Frame frame = begun();
    int draw = frame.drawOf(start);
    checkFromToIndex(start, end, frame.drawEnd(draw));
    drawn = NOT_IN_ORDER;
    cache.forget();
    if (style.wireframe()) {
      gl.wireframe();
    }
    drawPart(frame, draw, start, end, style);
    gl.resetFixedState();
    feed.unbind();
  }

  private Frame begun() {
    if (loaded == null || loaded.version() != loadedVersion) {
      throw new IllegalStateException("call begin first, and again after each recording");
    }
    return loaded;
  }

  private void drawPart(Frame frame, int draw, int start, int end, @Nullable DrawStyle style) {
    DrawState state = frame.state(start);
    RenderTarget target = target(state.target());
    cache.endEquation();
    LinkedProgram program =
        style == null ? binder.bind(frame, draw, state) : binder.bindAs(frame, draw, state, style);
    cache.bind(target, state.raster().viewport());
    cache.apply(style == null ? state : style.stateFor(frame.drawMaterial(draw)));
    Primitive primitive = frame.primitive(start, end);
    if (primitive == null) {
      feed.drawBatched(frame.firstIndex(start), frame.firstIndex(end));
    } else {
      feed.draw(primitive, program);
    }
  }

  /** Most actions have already gone into the states of the commands after them. */
  private void act(RenderCommand command, DrawState state) {
    Action action = command instanceof CustomCommand custom ? custom.action() : null;
    if (action instanceof Action.BeginTarget begin && !begin.target().keepsContents()) {
      // Otherwise stepping back to here would show what later commands drew.
      cache.bind(target(begin.target()));
      cache.wipe();
    } else if (action instanceof Action.Clear clear) {
      cache.bind(target(state.target()));
      cache.clear(clear, state);
    } else if (action instanceof Action.Callback callback) {
      cache.bind(target(state.target()));
      cache.apply(state);
      feed.unbind();
      callback.code().run();
      cache.forget();
    }
  }

  /** Where commands draw whose {@link DrawState#target} is {@code texture}. */
  public RenderTarget target(@Nullable Texture texture) {
    if (texture != null) {
      return resources.target(texture);
    }
    if (window == null) {
      throw new IllegalStateException("draw a frame first");
    }
    return window;
  }

  /** Stretches the picture over a framebuffer, such as a window's 0, and leaves that bound. */
  public void blit(int framebuffer, int width, int height) {
    RenderTarget picture = target(null);
    gl.bindFramebuffer(picture.framebuffer());
    gl.setEnabled(GL_SCISSOR_TEST, false);
    gl.blit(picture.width(), picture.height(), framebuffer, width, height);
  }

  /** The picture so far in a render target, or for null in the window. Alpha is as blended. */
  public Pixels read(@Nullable Texture texture) {
    RenderTarget target = target(texture);
    return read(texture, new Box(0, 0, target.width(), target.height()));
  }

  /** A part of that picture. */
  public Pixels read(@Nullable Texture texture, Box box) {
    gl.bindFramebuffer(target(texture).framebuffer());
    return gl.readPixels(box);
  }

  /** Replaces the colours of a target from ({@code x}, {@code y}) upwards and to the right. */
  public void write(@Nullable Texture texture, int x, int y, Pixels pixels) {
    drawn = NOT_IN_ORDER;
    RenderTarget target = target(texture);
    gl.bindTexture(0, target.colorTexture());
    int firstRow = target.topRowFirst() ? target.height() - y - pixels.height() : y;
    gl.updateTexture(
        new Box(x, firstRow, pixels.width(), pixels.height()),
        (target.topRowFirst() ? pixels : pixels.flipped()).bytes());
    cache.forgetBindings();
  }

  /** Builds the frame's programs, and reports those that fail at the user's file and line. */
  public List<Problem> shaderProblems(Frame frame) {
    return ShaderProblems.find(frame, resources);
  }

  /** From now on, draws with other shaders in place of some of the frames' own. */
  public void replaceShaders(Map<Shader, Shader> byOriginal) {
    resources.replaceShaders(byOriginal);
    drawn = NOT_IN_ORDER;
  }

  /** Why the program does not build, as {@code file:line: reason} where the driver gives a line. */
  public Optional<String> buildError(Program program) {
    return Optional.ofNullable(resources.program(program).error());
  }

  /** Frees, without the usual delay, what the frame last begun has not used. */
  public void releaseUnused() {
    resources.deleteIdle();
  }

  /** Frees at once the images that none of these frames draws. */
  public void releaseImagesNotIn(Collection<Frame> coming) {
    resources.nextFrame();
    coming.forEach(resources::touchImages);
    resources.deleteIdleImages();
    if (loaded != null) {
      // The binder remembers texture names, some of which may just have gone.
      binder.load(loaded);
    }
  }

  @Override
  public void close() {
    resources.deleteAll();
    feed.delete();
    deleteWindow();
    loaded = null;
  }

  private void deleteWindow() {
    if (window != null) {
      window.delete(gl);
      window = null;
    }
  }
}
