package batchscope.app.assets;

import batchscope.inspector.control.FxImages;
import java.util.Objects;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** An asset's thumbnail, or the icon of its kind until there is one. */
public final class AssetIcon extends StackPane {
  /** Thumbnails are drawn this much larger than they are shown, which smooths them. */
  private static final int OVERSAMPLING = 2;

  private final Thumbnails thumbnails;
  private final ImageView picture = new ImageView();
  private final FontIcon icon = new FontIcon();
  private final InvalidationListener onEdition = unused -> load();
  private final int side;
  private @Nullable AssetItem asset;

  public AssetIcon(AssetLibrary library, int side) {
    this.side = side;
    thumbnails = library.thumbnails();
    getStyleClass().add("asset-icon");
    picture.setPreserveRatio(true);
    fit(side, side);
    icon.visibleProperty().bind(picture.imageProperty().isNull());
    picture
        .imageProperty()
        .subscribe(image -> setBackground(image == null ? null : Background.fill(FxImages.CHECKS)));
    getChildren().addAll(icon, picture);
    thumbnails.edition.addListener(new WeakInvalidationListener(onEdition));
    sceneProperty().subscribe((before, after) -> load());
    load();
  }

  /** Takes another shape than a square. */
  public void fit(double width, double height) {
    setMinSize(width, height);
    setMaxSize(width, height);
    picture.setFitWidth(width);
    picture.setFitHeight(height);
  }

  public void show(@Nullable AssetItem next) {
    if (!Objects.equals(next, asset)) {
      asset = next;
      load();
    }
  }

  private void load() {
    AssetItem asked = asset;
    picture.setImage(null);
    icon.setIconCode(asked == null ? MaterialDesignD.DOTS_HORIZONTAL : asked.kind().icon);
    if (asked != null && asked.kind().makesNode() && getScene() != null) {
      thumbnails.request(
          asked,
          side * OVERSAMPLING,
          () -> asked.equals(asset) && getScene() != null,
          picture::setImage);
    }
  }
}
