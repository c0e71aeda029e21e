package batchscope.inspector.pane.compare;

/**
 * The part of the frame that all pictures of a comparison show.
 *
 * @param zoom 1 shows the whole frame
 * @param x the middle of the view, as a share of the frame's width
 * @param y likewise of its height, from the top
 */
record Lens(double zoom, double x, double y) {
  static final Lens WHOLE = new Lens(1, 0.5, 0.5);
  private static final double MOST_ZOOM = 256;

  Lens {
    zoom = limited(zoom);
    double margin = 0.5 / zoom;
    x = Math.max(margin, Math.min(1 - margin, x));
    y = Math.max(margin, Math.min(1 - margin, y));
  }

  /** Zooms about a point of the frame, which stays where it is. */
  Lens zoomed(double factor, double aboutX, double aboutY) {
    double closer = limited(zoom * factor) / zoom;
    return new Lens(zoom * closer, aboutX + (x - aboutX) / closer, aboutY + (y - aboutY) / closer);
  }

  Lens moved(double byX, double byY) {
    return new Lens(zoom, x + byX, y + byY);
  }

  private static double limited(double zoom) {
    return Math.max(1, Math.min(MOST_ZOOM, zoom));
  }
}
