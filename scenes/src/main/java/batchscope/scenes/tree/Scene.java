package batchscope.scenes.tree;

import batchscope.renderer.frame.Camera;
import batchscope.renderer.frame.Camera.Projection;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.frame.FrameSetup;
import batchscope.renderer.problem.Problem;
import batchscope.renderer.problem.Severity;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.FrameCache;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.Limits;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.value.Color;
import batchscope.scenes.value.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tree of nodes with its assets and its settings. */
public final class Scene extends PropertyOwner {
  public static final Property<Vec2> SIZE =
      Property.of(
              "size",
              ValueTypes.VEC2.where(
                  size -> isSide(size.x()) && isSide(size.y()),
                  "each side must be 0 to the limit of " + Limits.PIXELS_A_SIDE + " pixels"),
              Vec2.ZERO,
              "The frame, in pixels. With a side of 0 it is fitted around the content.")
          .required();
  public static final Property<Color> BACKGROUND =
      Property.of("background", ValueTypes.COLOR, Color.BLACK, "The clear colour.");
  public static final Property<Projection> PROJECTION =
      Property.of(
          "projection",
          ValueTypes.choice(
              List.of(Projection.values()), p -> p == Projection.PERSPECTIVE ? "3D" : "2D"),
          Projection.PERSPECTIVE,
          "The engine's default perspective camera, or an orthographic one.");
  public static final Property<Boolean> DEPTH_TEST =
      Property.of("depthTest", ValueTypes.FLAG, false, "Whether 2D commands test and write depth.");
  public static final Property<List<String>> ATLASES =
      Property.of(
          "atlases",
          ValueTypes.list(ValueTypes.ATLAS),
          List.of(),
          "Sprite sheets. Frame names share one namespace, in which the first sheet wins.");
  public static final Property<Map<String, Struct>> PROGRAMS =
      Property.of(
          "programs",
          ValueTypes.map(ValueTypes.struct(ProgramFiles.FIELDS)),
          Map.of(),
          "Shaders, by name.");

  public static final Property<Timeline> TIMELINE =
      Property.of("timeline", Timeline.TYPE, Timeline.NONE, "Key frames that animate the nodes.");

  public static final PropertyTable TABLE =
      PropertyTable.of(SIZE, BACKGROUND, PROJECTION, DEPTH_TEST, ATLASES, PROGRAMS, TIMELINE);

  /** The code of the problem with content that no frame can hold. */
  public static final String CONTENT_TOO_LARGE = "content-too-large";

  final Set<Node> viewDependents = new HashSet<>();
  private final Assets assets;
  private final Node root;
  private final Visitor visitor = new Visitor();
  private final TimelinePlayback playback = new TimelinePlayback();
  private final List<Problem> readingProblems = new ArrayList<>();

  /** Caches the nodes of the last search, since an editor keeps asking for its selection. */
  private final Map<Long, Node> found = new HashMap<>();

  private View view = View.DEFAULT;
  private @Nullable FrameSetup setup;
  private @Nullable FrameCache frames;
  private boolean sheetsMayDiffer;
  private long framesReloads;
  private long builtGeneration;
  private boolean resting;
  private long lastId;
  private long revision;

  private @Nullable Frame recorded;
  private long recordedVersion;
  private long recordedRevision;

  /** Nodes that have no ID yet get one, in the tree's order. */
  public Scene(Assets assets, Node root) {
    this.assets = assets;
    this.root = root;
    root.enter(this);
  }

  private static boolean isSide(float length) {
    return length >= 0 && length <= Limits.PIXELS_A_SIDE;
  }

  @Override
  public PropertyTable table() {
    return TABLE;
  }

  public Assets assets() {
    return assets;
  }

  public Node root() {
    return root;
  }

  /** The frames of every sheet that the game loads for this scene, nested scenes included. */
  public FrameCache frames() {
    if (frames == null || framesReloads != assets.reloads()) {
      framesReloads = assets.reloads();
      frames = sheetOrder().load();
    }
    return frames;
  }

  private SheetOrder sheetOrder() {
    sheetsMayDiffer = false;
    SheetOrder order = new SheetOrder(assets);
    get(ATLASES).forEach(order::addSheet);
    order.addFile(root, get(TIMELINE));
    return order;
  }

  /** Marks the sheets' load order as dirty, to be checked before the next recording. */
  void reviewSheets() {
    sheetsMayDiffer = true;
  }

  /** Searches the whole tree. */
  public Optional<Node> find(long id) {
    return root.subtree().filter(node -> node.id() == id).findFirst();
  }

  /** The nodes with these IDs that are in the tree, in the order given, in one search. */
  public List<Node> findAll(List<Long> ids) {
    if (!ids.stream().allMatch(this::wasFound)) {
      Set<Long> wanted = new HashSet<>(ids);
      found.clear();
      root.forEach(
          node -> {
            if (wanted.contains(node.id())) {
              found.put(node.id(), node);
            }
          },
          false);
    }
    return ids.stream().filter(found::containsKey).map(found::get).toList();
  }

  private boolean wasFound(long id) {
    Node node = found.get(id);
    return node != null && node.id() == id && equals(node.scene());
  }

  /** Grows whenever anything changes that could change the frame. */
  public long revision() {
    return revision;
  }

  /** The file's own frame or, where it has no size, one around all of the content. */
  public View naturalView(@Nullable Float time) {
    Vec2 size = get(SIZE);
    if (!hasFrame()) {
      return contentView(time);
    }
    return new View((int) Math.ceil(size.x()), (int) Math.ceil(size.y())).at(time);
  }

  /**
   * False for a size that the camera could show nothing in, such as Studio's 1×1 for a skeleton.
   */
  public boolean hasFrame() {
    int leastHeight =
        get(PROJECTION) == Projection.PERSPECTIVE ? Camera.LEAST_PERSPECTIVE_HEIGHT : 1;
    return get(SIZE).x() > 0 && Math.ceil(get(SIZE).y()) >= leastHeight;
  }

  /** Whether a view is only fitted around the content, rather than a screen that can cull. */
  public boolean isFittedBy(View other) {
    return !hasFrame() && other.equals(naturalView(other.time()));
  }

  /** The smallest frame of whole pixels that holds all of the content, so that none is culled. */
  public View contentView(@Nullable Float time) {
    View own = hasFrame() ? naturalView(time) : View.DEFAULT.at(time);
    View before = view;
    Frame whole = record(own.withoutCulling());
    look(before);
    return ContentBounds.around(whole, own).orElse(own);
  }

  /** The stored pose in its natural view. */
  public Frame record() {
    return record(naturalView(null));
  }

  /** A new frame, which may be handed to another thread. */
  public Frame record(View newView) {
    Frame frame = new Frame();
    record(newView, frame);
    recorded = null;
    return frame;
  }

  /** Records into a frame that is reused. If that is still current, this does nothing at all. */
  public void record(View newView, Frame frame) {
    look(newView);
    if (frame == recorded && frame.version() == recordedVersion && revision == recordedRevision) {
      return;
    }
    if (setup == null) {
      Camera camera = new Camera(view.width(), view.height(), get(PROJECTION));
      setup = new FrameSetup(camera, get(BACKGROUND).rgba(), get(DEPTH_TEST), view.seconds());
    }
    do {
      visitor.record(root, view, setup, frame);
    } while (followAssets());
    recorded = frame;
    recordedVersion = frame.version();
    recordedRevision = revision;
  }

  /**
   * Runs {@code beneath}, which may animate nodes, and then applies the timeline on top of that.
   */
  public void pose(View newView, Runnable beneath) {
    look(newView);
    beneath.run();
    pose();
  }

  private void look(View newView) {
    followAssets();
    if (!newView.equals(view)) {
      view = newView;
      setup = null;
      viewDependents.forEach(Node::invalidate);
      viewDependents.clear();
      pose();
      touch();
    }
  }

  /**
   * Runs {@code work} with all animation removed. The timeline is applied again afterwards; other
   * animated values return at the next {@link #pose}.
   */
  public <T> T inStoredPose(Supplier<T> work) {
    if (resting) {
      return work.get();
    }
    resting = true;
    playback.stop();
    root.forEach(Node::rest, false);
    try {
      return work.get();
    } finally {
      resting = false;
      pose();
    }
  }

  private void pose() {
    Timeline timeline = get(TIMELINE);
    Float time = view.time();
    if (resting || time == null || timeline.tracks().isEmpty()) {
      playback.stop();
      return;
    }
    Map<Long, Node> nodes = new HashMap<>();
    root.forEach(node -> nodes.put(node.id(), node), false);
    playback.show(
        timeline, Objects.requireNonNullElse(view.playsFrom(), 0), timeline.frameAt(time), nodes);
  }

  /** Invalidates every node if the assets or sheets have changed, and returns whether it did. */
  private boolean followAssets() {
    if (sheetsMayDiffer && frames != null && !sheetOrder().gives(frames)) {
      frames = null;
    } else if (builtGeneration == assets.generation()) {
      return false;
    }
    builtGeneration = assets.generation();
    root.forEach(Node::invalidate, true);
    return true;
  }

  /** The view last recorded. */
  public View currentView() {
    return view;
  }

  /** What is wrong with the file, the assets and the nodes, hidden ones included. */
  public List<Problem> problems() {
    followAssets();
    Set<Problem> problems = new LinkedHashSet<>(readingProblems);
    ProblemReporter ofScene =
        (level, code, text) -> problems.add(new Problem(level, code, null, text));
    get(ATLASES).forEach(atlas -> assets.images().atlas(atlas, ofScene));
    if (!hasFrame() && Math.max(view.width(), view.height()) == Limits.PIXELS_A_SIDE) {
      String message =
          "The content spans more than a frame's limit of %s pixels, so what lies beyond is culled"
              + " and not counted. Choose the part to look at with --size and --origin.";
      ofScene.report(Severity.WARNING, CONTENT_TOO_LARGE, message.formatted(Limits.PIXELS_A_SIDE));
    }
    NodeProblems.collect(root, problems::add);
    Set<String> told = problems.stream().map(Problem::message).collect(Collectors.toSet());
    frames().clashes().stream()
        .filter(clash -> !told.contains(clash))
        .forEach(clash -> ofScene.report(Severity.WARNING, FrameCache.NAME_CLASH, clash));
    return List.copyOf(problems);
  }

  /** For a reader to note what it met in the file. */
  public void addReadingProblem(Problem problem) {
    readingProblems.add(problem);
  }

  /** Takes a reader's problems with a node or, for null, with the whole file. */
  public ProblemReporter readingReporter(@Nullable Node node) {
    return (level, code, text) ->
        addReadingProblem(new Problem(level, code, node == null ? null : node.source(), text));
  }

  @Override
  protected void changed(Property<?> property) {
    if (property == TIMELINE) {
      // A new node must not inherit the tracks of a deleted one.
      get(TIMELINE).tracks().forEach(track -> reserveId(track.node()));
      playback.stop();
      pose();
      // Playback has invalidated the nodes that it animates, so the others need no rebuild.
      reviewSheets();
      touch();
      return;
    }
    setup = null;
    frames = null;
    root.forEach(Node::invalidate, true);
  }

  void touch() {
    revision++;
  }

  void reserveId(long id) {
    lastId = Math.max(lastId, id);
  }

  long newId() {
    return ++lastId;
  }

  @Override
  public String toString() {
    return "the scene";
  }
}
