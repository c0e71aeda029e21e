package batchscope.scenes.asset.font;

/** The room for a text. A side of 0 fits the text; a width wraps it, and a height cuts it off. */
public record TextBox(
    float width, float height, HorizontalAlignment horizontal, VerticalAlignment vertical) {
  public static final TextBox FITTED =
      new TextBox(0, 0, HorizontalAlignment.LEFT, VerticalAlignment.TOP);
}
