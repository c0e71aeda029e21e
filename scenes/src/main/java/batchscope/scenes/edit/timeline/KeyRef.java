package batchscope.scenes.edit.timeline;

import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Keyframe;
import batchscope.scenes.tree.timeline.Timeline;
import batchscope.scenes.tree.timeline.Track;
import java.util.Optional;

/** Names a key by its frame, which unlike its place in the track no other key's move can change. */
public record KeyRef(long node, Channel<?> channel, int frame) {
  public static KeyRef of(Track<?> track, Keyframe<?> key) {
    return new KeyRef(track.node(), track.channel(), key.frame());
  }

  public KeyRef at(int otherFrame) {
    return new KeyRef(node, channel, otherFrame);
  }

  public Optional<Keyframe<?>> in(Timeline timeline) {
    return timeline
        .track(node, channel)
        .<Keyframe<?>>map(track -> track.keyAt(frame))
        .filter(key -> key.frame() == frame);
  }
}
