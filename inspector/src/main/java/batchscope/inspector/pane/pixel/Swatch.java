package batchscope.inspector.pane.pixel;

import batchscope.inspector.control.Controls;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** A patch of colour: opaque on the left, and with its alpha over a checker on the right. */
final class Swatch {
  private static final double SQUARE = 7;

  private Swatch() {}

  static Node of(int rgba) {
    Rectangle tint = new Rectangle(4 * SQUARE, 2 * SQUARE, Controls.color(rgba));
    return new Group(
        new Rectangle(4 * SQUARE, 2 * SQUARE, Color.SILVER),
        dark(2, 0),
        dark(3, 1),
        new Rectangle(2 * SQUARE, 2 * SQUARE, Controls.color(rgba | 0xff)),
        Controls.styled(tint, "swatch"));
  }

  private static Rectangle dark(int column, int row) {
    Rectangle square = new Rectangle(column * SQUARE, row * SQUARE, SQUARE, SQUARE);
    square.setFill(Color.GRAY);
    return square;
  }
}
