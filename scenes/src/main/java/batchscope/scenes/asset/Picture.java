package batchscope.scenes.asset;

import batchscope.scenes.file.AssetKind;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.PropertyValues;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueType;
import batchscope.scenes.property.ValueTypes;
import java.util.function.BiConsumer;

/**
 * A reference to something that a sprite can show: an image file, or a frame of an atlas.
 *
 * @param sheet the atlas that publishing packs the image into, or empty if it stays loose
 */
public record Picture(String image, String sheet, String frame, String atlas) {
  public static final Picture NONE = new Picture("", "", "", "");

  public static final Property<String> IMAGE =
      Property.of("image", ValueTypes.IMAGE, "", "An image file.");
  public static final Property<String> SHEET =
      Property.of(
          "sheet",
          ValueTypes.file(AssetKind.MARKED_SHEET),
          "",
          "The sheet that publishing packs the image into.");
  public static final Property<String> FRAME =
      Property.of("frame", ValueTypes.FRAME, "", "An atlas frame, in place of an image.");
  public static final Property<String> ATLAS =
      Property.of("atlas", ValueTypes.ATLAS, "", "The frame's sheet; else one of the scene's.");

  private static final PropertyTable FIELDS = PropertyTable.of(IMAGE, SHEET, FRAME, ATLAS);

  public static final ValueType<Picture> TYPE =
      ValueTypes.struct(FIELDS)
          .as(
              Picture::storedIn,
              picture ->
                  Struct.of(FIELDS)
                      .with(IMAGE, picture.image)
                      .with(SHEET, picture.sheet)
                      .with(FRAME, picture.frame)
                      .with(ATLAS, picture.atlas));

  public static Picture ofImage(String image) {
    return new Picture(image, "", "", "");
  }

  public static Picture ofFrame(String frame, String atlas) {
    return new Picture("", "", frame, atlas);
  }

  /** Reads a picture from something that has this class's four properties, such as a Sprite. */
  public static Picture storedIn(PropertyValues values) {
    return new Picture(
        values.stored(IMAGE), values.stored(SHEET), values.stored(FRAME), values.stored(ATLAS));
  }

  /** Hands each of the four properties its value. */
  public void spread(BiConsumer<Property<String>, String> setter) {
    setter.accept(IMAGE, image);
    setter.accept(SHEET, sheet);
    setter.accept(FRAME, frame);
    setter.accept(ATLAS, atlas);
  }

  public boolean isEmpty() {
    return image.isEmpty() && frame.isEmpty();
  }
}
