package batchscope.inspector.control;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.material.Texture;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A small picture of a texture; for a render target, an icon. */
public final class Thumbnail extends StackPane {
  private static final int SAMPLED_SIDE = 96;
  private static final Map<Texture, Image> IMAGES = new WeakHashMap<>();

  public Thumbnail(Texture texture, double side) {
    getStyleClass().add("thumbnail");
    setMinSize(side, side);
    setMaxSize(side, side);
    setBackground(Background.fill(FxImages.CHECKS));
    Pixels pixels = texture.pixels();
    if (pixels == null) {
      getChildren().add(new FontIcon(MaterialDesignL.LAYERS_OUTLINE));
      return;
    }
    ImageView view =
        new ImageView(
            IMAGES.computeIfAbsent(
                texture,
                unused ->
                    FxImages.of(
                        pixels, texture.premultiplied(), TextureChannels.RGBA, SAMPLED_SIDE)));
    view.setPreserveRatio(true);
    view.setFitWidth(side);
    view.setFitHeight(side);
    getChildren().add(view);
  }
}
