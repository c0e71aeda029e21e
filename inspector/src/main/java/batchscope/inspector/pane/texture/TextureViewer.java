package batchscope.inspector.pane.texture;

import atlantafx.base.theme.Styles;
import batchscope.inspector.analysis.shape.Outlines;
import batchscope.inspector.control.Controls;
import batchscope.inspector.control.ImageCanvas;
import batchscope.inspector.control.PanZoom;
import batchscope.inspector.control.TextureChannels;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.geometry.Vertex;
import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import batchscope.renderer.text.Formatting;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;

/** One texture with a choice of channels, the value of the texel under the mouse, and UVs. */
final class TextureViewer extends BorderPane {

  private final PanZoom panZoom = new PanZoom();
  private final ImageCanvas canvas =
      Controls.styled(
          new ImageCanvas("texture-canvas", panZoom, Color.web("#ffd33d")), "texture-canvas");
  private final Label readout = Controls.paragraph("", Controls.MONO, "readout");
  private TextureChannels channels = TextureChannels.RGBA;
  private @Nullable Texture texture;
  private @Nullable Pixels pixels;

  TextureViewer() {
    readout.setId("texel");
    canvas.setFocusTraversable(true);
    canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> canvas.requestFocus());
    canvas.setOnMouseMoved(
        event -> showTexel(panZoom.view().get().toPicture(event.getX(), event.getY())));
    canvas.setOnMouseExited(event -> showTexel(new Point2D(-1, -1)));
    canvas.setOnKeyTyped(
        event -> {
          switch (event.getCharacter()) {
            case "+", "=" -> panZoom.zoomIn();
            case "-" -> panZoom.zoomOut();
            case "1" -> panZoom.actualSize();
            case "0" -> panZoom.fit();
            default -> {}
          }
        });

    HBox choices = new HBox();
    ToggleGroup group = new ToggleGroup();
    for (TextureChannels each : TextureChannels.values()) {
      ToggleButton button = Controls.styled(new ToggleButton(each.name()), Styles.FLAT, "tool");
      button.setId("channels-" + each.name());
      button.setToggleGroup(group);
      button.setSelected(each == channels);
      button.setOnAction(
          event -> {
            button.setSelected(true);
            channels = each;
            setPixels(pixels);
          });
      choices.getChildren().add(button);
    }
    Label zoom = Controls.label("", Controls.MUTED);
    zoom.setId("texture-zoom");
    zoom.textProperty().bind(panZoom.view().map(view -> Math.round(view.zoom() * 100) + "%"));
    HBox zooming =
        new HBox(
            Controls.button(
                "texture-actual",
                MaterialDesignN.NUMERIC_1_BOX_OUTLINE,
                "Actual size  (1)",
                panZoom::actualSize),
            Controls.button(
                "texture-fit",
                MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                "Fit  (0). Zoom with the wheel, + and -",
                panZoom::fit),
            zoom);
    zooming.setAlignment(Pos.CENTER_LEFT);
    setLeft(Controls.styled(new VBox(choices, zooming, readout), "viewer-controls"));
    setCenter(canvas);
    setMinWidth(0);
  }

  /** Shows a texture under the UVs of {@code geometry}, if there is any. */
  void show(Texture shown, @Nullable Geometry geometry) {
    if (shown != texture) {
      texture = shown;
      canvas.setExtent(Math.max(1, shown.width()), Math.max(1, shown.height()));
      panZoom.fit();
      setPixels(shown.pixels());
    }
    boolean bottomUp = shown.origin() == Texture.Origin.RENDER_TARGET;
    canvas.setOutlines(
        geometry == null
            ? List.of()
            : Outlines.edges(
                geometry,
                index -> {
                  Vertex vertex = geometry.vertex(index);
                  return new Vector3f(
                      vertex.u() * shown.width(),
                      (bottomUp ? vertex.v() : 1 - vertex.v()) * shown.height(),
                      0);
                }));
  }

  void setPixels(@Nullable Pixels shown) {
    pixels = shown;
    canvas.setPicture(shown, texture != null && texture.premultiplied(), channels);
    showTexel(new Point2D(-1, -1));
  }

  private static String describe(Texture texture) {
    if (texture.pixels() == null && texture.origin() != Texture.Origin.RENDER_TARGET) {
      return texture.key() + "\nIts texels were not captured.";
    }
    int levels = texture.storage().mipLevels().size();
    String more =
        texture.storage().isCube()
            ? "\ncube map, face +x"
            : levels > 0 ? "\n" + (levels + 1) + " mip levels" : "";
    String alpha = texture.premultiplied() ? "premultiplied" : "straight alpha";
    String filter = texture.sampling().nearest() ? "nearest" : "linear";
    String wrap = texture.sampling().repeats() ? "repeat" : "clamp";
    return texture.key()
        + "\n"
        + texture.bitsPerPixel()
        + " bit, "
        + alpha
        + "\n"
        + filter
        + ", "
        + wrap
        + more;
  }

  /** Off the image, describes the texture instead. */
  private void showTexel(Point2D point) {
    int x = (int) Math.floor(point.getX());
    int y = pixels == null ? -1 : pixels.height() - 1 - (int) Math.floor(point.getY());
    if (pixels != null && x >= 0 && y >= 0 && x < pixels.width() && y < pixels.height()) {
      int texel = pixels.at(x, y);
      readout.setText(
          String.format(
              Locale.ROOT,
              "texel %d, %d\n%s\nR %3d  G %3d\nB %3d  A %3d",
              x,
              y,
              Formatting.color(texel),
              texel >>> 24,
              (texel >> 16) & 0xff,
              (texel >> 8) & 0xff,
              texel & 0xff));
    } else if (texture != null) {
      readout.setText(describe(texture));
    }
  }
}
