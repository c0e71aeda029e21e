package batchscope.inspector.control;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PanZoomTest {
  private final PanZoom panZoom = new PanZoom();

  @BeforeEach
  void showAWidePicture() {
    panZoom.setSizes(432, 400, 200, 100);
  }

  @Test
  void fitsAndCentresThePictureAtAnySizeUntilItIsMoved() {
    assertThat(view()).isEqualTo(new ViewTransform(2, 16, 300));
    panZoom.setSizes(832, 500, 200, 100);
    assertThat(view()).isEqualTo(new ViewTransform(4, 16, 450));

    panZoom.pan(10, 0);
    panZoom.setSizes(932, 500, 200, 100);
    assertThat(view()).isEqualTo(new ViewTransform(4, 76, 450));
  }

  @Test
  void zoomsAboutThePointer() {
    Point2D under = view().toPicture(100, 150);
    panZoom.zoomTo(7.3, 100, 150);
    assertThat(view().zoom()).isEqualTo(7.3);
    assertThat(view().toPicture(100, 150).distance(under)).isLessThan(1e-9);
  }

  @Test
  void stepsBetweenRoundZoomsAndStopsAtTheLast() {
    panZoom.zoomTo(1.2, 0, 0);
    panZoom.zoomOut();
    assertThat(view().zoom()).isEqualTo(1);
    for (int i = 0; i < 40; i++) {
      panZoom.zoomIn();
    }
    assertThat(view().zoom()).isEqualTo(64);
  }

  @Test
  void thePictureCannotBeDraggedOutOfSight() {
    panZoom.pan(-9999, 9999);
    assertThat(view().toViewport(200, 100)).isEqualTo(new Point2D(32, 368));
  }

  private ViewTransform view() {
    return panZoom.view().get();
  }
}
