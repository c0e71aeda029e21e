package batchscope.inspector.pane.texture;

import static java.util.Objects.requireNonNull;

import batchscope.inspector.analysis.TextureUse;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.RowTable;
import batchscope.inspector.control.Thumbnail;
import batchscope.inspector.model.FrameHost;
import batchscope.inspector.model.Inspection;
import batchscope.inspector.model.InspectorPane;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.material.Texture;
import batchscope.renderer.text.Formatting;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.SplitPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/** The frame's textures, the users of one, and a viewer. It follows the selected command. */
public final class TexturesPane extends InspectorPane {
  private static final double THUMBNAIL_SIDE = 20;

  private final FrameHost host;
  private final RowTable textures = new RowTable("textures");
  private final RowTable users = new RowTable("texture-users");
  private final TextureViewer viewer = new TextureViewer();
  private final SplitPane split = new SplitPane(textures, users, viewer);
  private Frame frame = new Frame();
  private List<TextureUse> uses = List.of();
  private @Nullable TextureUse chosen;
  private int followed = Inspection.NONE;

  /** Counts what was asked of the host, so that only the newest answer is shown. */
  private int request;

  public TexturesPane(Inspection inspection, FrameHost host) {
    super("textures-pane", inspection);
    this.host = host;
    textures.column(
        "Texture",
        210,
        row -> texture(row).name(),
        row -> new Thumbnail(texture(row), THUMBNAIL_SIDE));
    textures.column("Size", 100, row -> Formatting.size(texture(row)), Controls.NUMBER);
    textures.column(
        "Memory", 90, row -> Formatting.bytes(texture(row).memoryBytes()), Controls.NUMBER);
    textures.column(
        "Users", 60, row -> Formatting.whole(uses.get(row).commands().size()), Controls.NUMBER);
    textures.setOnPick(row -> show(uses.get(row)));
    users.column("No.", 50, row -> Integer.toString(user(row)), Controls.NUMBER);
    users.column("Used by", 130, row -> frame.command(user(row)).source().label());
    users.setOnPick(row -> inspection.selectCommand(user(row)));
    split.setDividerPositions(0.37, 0.52);
  }

  private Texture texture(int row) {
    return uses.get(row).texture();
  }

  private int user(int row) {
    return requireNonNull(chosen).commands().get(row);
  }

  @Override
  protected void refresh() {
    boolean isNew = frame != inspection.frame();
    if (isNew) {
      frame = inspection.frame();
      uses = TextureUse.of(frame);
      textures.fill(uses.size());
    }
    if (uses.isEmpty()) {
      users.fill(0);
      setCenter(
          Controls.emptyState(
              MaterialDesignI.IMAGE_OUTLINE, "No textures", "No command in this frame uses one."));
    } else if (isNew || followed != inspection.command()) {
      followed = inspection.command();
      int row = rowToShow();
      textures.follow(row);
      show(uses.get(row));
      setCenter(split);
    }
  }

  /** Stays on the chosen texture unless the selected command uses only others. */
  private int rowToShow() {
    List<Texture> used =
        followed == Inspection.NONE ? List.of() : TextureUse.usedBy(frame, followed);
    Texture current = chosen == null ? null : chosen.texture();
    Texture wanted =
        used.isEmpty() || (current != null && used.contains(current)) ? current : used.get(0);
    return IntStream.range(0, uses.size())
        .filter(row -> texture(row) == wanted)
        .findFirst()
        .orElse(0);
  }

  private void show(TextureUse use) {
    if (!use.equals(chosen)) {
      chosen = use;
      users.fill(use.commands().size());
    }
    int row = Math.max(-1, Collections.binarySearch(use.commands(), inspection.command()));
    users.follow(row);
    Texture texture = use.texture();
    viewer.show(texture, row < 0 ? null : frame.command(inspection.command()).geometry());
    int asked = ++request;
    if (texture.origin() == Texture.Origin.RENDER_TARGET) {
      var unused =
          host.readTarget(frame, texture, inspection.drawnCount())
              .thenAcceptAsync(
                  pixels -> {
                    if (asked == request) {
                      viewer.setPixels(pixels);
                    }
                  },
                  Platform::runLater);
    }
  }
}
