package batchscope.scenes.asset.map;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.XmlElement;

/** Whole-number attributes, kept to ranges in which a map's arithmetic cannot overflow. */
final class MapAttributes {
  private static final int MAX_CELLS_A_SIDE = 1 << 20;

  private MapAttributes() {}

  static int cells(XmlElement element, String name) throws BadFileException {
    return between(element, name, 1, MAX_CELLS_A_SIDE);
  }

  static int coordinate(XmlElement element, String name) throws BadFileException {
    return between(element, name, -MAX_CELLS_A_SIDE, MAX_CELLS_A_SIDE);
  }

  static int pixels(XmlElement element, String name, int least) throws BadFileException {
    return between(element, name, least, Limits.PIXELS_A_SIDE);
  }

  private static int between(XmlElement element, String name, int least, int most)
      throws BadFileException {
    int value = element.integer(name, 0);
    if (value < least || value > most) {
      throw element.error(name + " of <" + element.name() + "> must be " + least + " to " + most);
    }
    return value;
  }
}
