package batchscope.renderer.frame;

import static batchscope.renderer.testing.TestCommands.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CameraTest {

  @ParameterizedTest
  @EnumSource
  void mapsThePlaneOntoPixels(Camera.Projection projection) {
    for (int height : new int[] {Camera.LEAST_PERSPECTIVE_HEIGHT, 200}) {
      Matrix4f matrix = new Camera(400, height, projection).viewProjection(new Matrix4f());
      Vector3f point = matrix.transformProject(new Vector3f(100, height, 0));

      assertThat(point.x).isCloseTo(-0.5f, within(1e-5f));
      assertThat(point.y).isCloseTo(1, within(1e-5f));
      assertThat(point.z).isBetween(-1f, 1f);
    }
  }

  @Test
  void aBoxThatTouchesTheEdgeIsSeen() {
    Camera camera = new Camera(100, 100);

    assertThat(camera.sees(at(-10, 0), 10, 10)).isTrue();
    assertThat(camera.sees(at(-10.1f, 0), 10, 10)).isFalse();
    assertThat(camera.sees(at(0, 100), 10, 10)).isTrue();
    assertThat(camera.sees(at(0, 100.1f), 10, 10)).isFalse();
  }

  @Test
  void roundingNeverCullsABoxWhoseOriginIsOnTheEdge() {
    Camera camera = new Camera(960, 640);
    for (int degrees = 0; degrees < 360; degrees++) {
      Matrix4x3f turned = at(0, 0).rotateZ((float) Math.toRadians(degrees));
      assertThat(camera.sees(turned, 40, 40)).as("at %d degrees", degrees).isTrue();
    }
  }

  @Test
  void perspectiveBringsAFarBoxIntoView() {
    Matrix4x3f far = new Matrix4x3f().translation(110, 50, -40);

    assertThat(new Camera(100, 100).sees(far, 10, 10)).isTrue();
    assertThat(new Camera(100, 100, Camera.Projection.ORTHOGRAPHIC).sees(far, 10, 10)).isFalse();
  }
}
