package batchscope.app.properties;

import static java.util.Objects.requireNonNull;

import batchscope.app.assets.AssetIcon;
import batchscope.app.assets.AssetItem;
import batchscope.app.properties.model.NineSliceSource;
import batchscope.app.properties.model.NineSliceSource.Side;
import batchscope.app.properties.model.PropertyField;
import batchscope.app.properties.model.ScrubGesture;
import batchscope.inspector.control.Controls;
import batchscope.scenes.file.PathMapper;
import batchscope.scenes.node.widget.Widget;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.tree.Node;
import batchscope.scenes.value.Rect;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A node's picture with the four cuts of its 9-slice, which can be dragged. */
final class SliceEditor extends Pane {
  private static final int MOST_WIDTH = 200;
  private static final int MOST_HEIGHT = 130;
  private static final double GRIP = 9;
  private static final double INDENT = 118;

  private final PropertyField field;
  private final Node node;
  private final AssetIcon picture;
  private final Map<Side, Region> guides = new EnumMap<>(Side.class);
  private @Nullable ScrubGesture scrub;
  private double zoom = 1;

  SliceEditor(PropertyField field, PropertyRow row) {
    this.field = field;
    node = (Node) field.subject().owners().get(0);
    picture = new AssetIcon(row.library, MOST_WIDTH);
    getStyleClass().add("slices");
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    VBox.setMargin(this, new Insets(GRIP, 0, GRIP, INDENT));
    getChildren().add(picture);
    for (Side side : Side.values()) {
      Region guide = Controls.styled(new Region(), side.isUpright() ? "upright" : "level");
      guide.setId("slice-" + side.name().toLowerCase(Locale.ROOT));
      guide.setManaged(false);
      guide.setOnMousePressed(event -> scrub = new ScrubGesture(field));
      guide.setOnMouseDragged(event -> drag(side, event));
      guide.setOnMouseReleased(event -> requireNonNull(scrub).finish());
      guides.put(side, guide);
      getChildren().add(guide);
    }
    row.watch(this::refresh);
  }

  private Rect centre(NineSliceSource slices) {
    return slices.centre(ValueTypes.RECT.parse(field.common().orElseThrow()));
  }

  private void drag(Side side, MouseEvent event) {
    Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
    NineSliceSource slices = NineSliceSource.of(node);
    Rect moved =
        slices.moved(centre(slices), side, (side.isUpright() ? at.getX() : at.getY()) / zoom);
    requireNonNull(scrub).show(ValueTypes.RECT.format(moved, PathMapper.UNCHANGED));
  }

  private void refresh() {
    NineSliceSource slices = NineSliceSource.of(node);
    boolean sliced = !node.table().has(Widget.NINE_SLICE) || node.get(Widget.NINE_SLICE);
    Controls.show(this, sliced && slices.size().x() > 0 && slices.size().y() > 0);
    if (!isVisible()) {
      return;
    }
    zoom = Math.min(MOST_WIDTH / slices.size().x(), MOST_HEIGHT / slices.size().y());
    double width = slices.size().x() * zoom;
    double height = slices.size().y() * zoom;
    setPrefSize(width, height);
    picture.fit(width, height);
    picture.show(AssetItem.of(slices.picture(), field.subject().scene()));
    guides.forEach(
        (side, guide) -> {
          double at = Math.max(0, side.of(centre(slices)) * zoom);
          if (side.isUpright()) {
            guide.resizeRelocate(Math.rint(Math.min(at, width) - GRIP / 2), -4, GRIP, height + 8);
          } else {
            guide.resizeRelocate(-4, Math.rint(Math.min(at, height) - GRIP / 2), width + 8, GRIP);
          }
        });
  }
}
