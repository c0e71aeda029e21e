package batchscope.scenes.tree.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The key frames of one channel of one node.
 *
 * @param node the node's lasting ID
 * @param keys at least one; they are kept in the order of their frames
 */
public record Track<T>(long node, Channel<T> channel, List<Keyframe<T>> keys) {
  public Track {
    if (keys.isEmpty()) {
      throw new IllegalArgumentException("a track needs a key frame");
    }
    keys = keys.stream().sorted(Comparator.comparingInt(Keyframe::frame)).toList();
  }

  /** The first value holds before the first key frame, and the last after the last. */
  public T valueAt(int frame) {
    int index = indexAt(frame);
    Keyframe<T> from = keys.get(index);
    if (!from.tween() || frame < from.frame() || index == keys.size() - 1) {
      return from.value();
    }
    Keyframe<T> to = keys.get(index + 1);
    float time = ((float) frame - from.frame()) / ((float) to.frame() - from.frame());
    return channel.between(from, to, time);
  }

  /** The last key frame at or before {@code frame}, or else the first. */
  public Keyframe<T> keyAt(int frame) {
    return keys.get(indexAt(frame));
  }

  /** This track with its value type known, if it is of that channel. */
  @SuppressWarnings("unchecked") // The channel decides the type.
  public <U> Optional<Track<U>> of(Channel<U> wanted) {
    return channel == wanted ? Optional.of((Track<U>) this) : Optional.empty();
  }

  /** The place of {@link #keyAt} among the keys. */
  public int indexAt(int frame) {
    int low = 0;
    int high = keys.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (keys.get(middle).frame() <= frame) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
