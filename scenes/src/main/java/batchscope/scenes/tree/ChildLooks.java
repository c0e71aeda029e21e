package batchscope.scenes.tree;

import batchscope.renderer.frame.FrameRecorder;
import batchscope.scenes.value.Color;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames and colours that {@link Node#showChildren} last gave some siblings. For a leaf with a
 * {@link FlipBook} they are kept here alone, and reach its properties only once something else
 * about it changes.
 */
final class ChildLooks {
  final List<String> frameNames;
  private final int[] frames;

  /** {@code 0xRRGGBBAA}, with the opacity as its straight alpha. */
  private final int[] colors;

  private final int[] premultiplied;

  /** The flip-book of each place whose look is kept here. */
  private final @Nullable FlipBook[] books;

  /** The places that have a flip-book, so that the few without are found quickly. */
  private final BitSet kept = new BitSet();

  ChildLooks(List<String> frameNames, int count) {
    this.frameNames = List.copyOf(frameNames);
    frames = new int[count];
    colors = new int[count];
    premultiplied = new int[count];
    books = new FlipBook[count];
  }

  static void checkFrames(int[] frames, int count, int frameCount) {
    // One of the two numbers is negative for an index out of range. A branch would prevent SIMD.
    int signs = 0;
    for (int i = 0; i < count; i++) {
      signs |= frames[i] | (frameCount - 1 - frames[i]);
    }
    if (signs < 0) {
      throw new IndexOutOfBoundsException(
          "a frame's index is not among the " + frameCount + " names");
    }
  }

  /** Sets each place to the values at its index. */
  void setAll(int[] newFrames, int[] newColors) {
    System.arraycopy(newFrames, 0, frames, 0, frames.length);
    System.arraycopy(newColors, 0, colors, 0, colors.length);
    for (int place = 0; place < colors.length; place++) {
      premultiplied[place] = Color.premultiplied(colors[place]);
    }
  }

  void set(int place, int frame, int color) {
    frames[place] = frame;
    colors[place] = color;
    premultiplied[place] = Color.premultiplied(color);
  }

  boolean keeps(int place) {
    return books[place] != null;
  }

  int nextNotKept(int from) {
    return kept.nextClearBit(from);
  }

  /** Null leaves the look of a place to its node again. */
  void keep(int place, @Nullable FlipBook book) {
    books[place] = book;
    kept.set(place, book != null);
  }

  String frame(int place) {
    return frameNames.get(frames[place]);
  }

  Color color(int place) {
    return Color.of(colors[place]);
  }

  /** The end of the run of places, from {@code first} on, that have the same flip-book or none. */
  @SuppressWarnings("ReferenceEquality") // Sprites that look alike share one.
  int endOfRun(int first, int end) {
    FlipBook book = books[first];
    for (int place = first + 1; place < end; place++) {
      if (books[place] != book) {
        return place;
      }
    }
    return end;
  }

  /** Applies the looks of such a run to the commands that were last submitted. */
  void applyTo(FrameRecorder recorder, int first, int count) {
    FlipBook book = books[first];
    if (book != null) {
      recorder.showFrames(
          book.quads(), frames, book.premultiplied() ? premultiplied : colors, first, count);
    }
  }
}
