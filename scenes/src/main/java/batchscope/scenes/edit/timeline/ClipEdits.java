package batchscope.scenes.edit.timeline;

import batchscope.scenes.edit.RefusedEditException;
import batchscope.scenes.tree.timeline.AnimationClip;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/** Timelines with other named clips. A clip that ends beyond the timeline makes it longer. */
public final class ClipEdits {
  private ClipEdits() {}

  /** Adds a clip as the last, with a name that no other has. */
  public static Timeline add(Timeline timeline, int start, int end) {
    int number = 1;
    while (timeline.animation("clip" + number).isPresent()) {
      number++;
    }
    List<AnimationClip> clips = new ArrayList<>(timeline.animations());
    clips.add(new AnimationClip("clip" + number, start, end));
    return with(timeline, clips, end);
  }

  public static Timeline setRange(Timeline timeline, int index, int start, int end) {
    List<AnimationClip> clips = new ArrayList<>(timeline.animations());
    clips.set(index, new AnimationClip(clips.get(index).name(), start, end));
    return with(timeline, clips, end);
  }

  public static Timeline rename(Timeline timeline, int index, String name) {
    List<AnimationClip> clips = new ArrayList<>(timeline.animations());
    AnimationClip old = clips.get(index);
    if (name.isBlank()) {
      throw new RefusedEditException("A clip needs a name, by which the game plays it.");
    }
    if (!name.equals(old.name()) && timeline.animation(name).isPresent()) {
      throw new RefusedEditException("There is a clip named " + name + " already.");
    }
    clips.set(index, new AnimationClip(name, old.start(), old.end()));
    return with(timeline, clips, 0);
  }

  /** Its keys stay. */
  public static Timeline remove(Timeline timeline, int index) {
    List<AnimationClip> clips = new ArrayList<>(timeline.animations());
    clips.remove(index);
    return with(timeline, clips, 0);
  }

  private static Timeline with(Timeline timeline, List<AnimationClip> clips, int leastDuration) {
    return new Timeline(
        Math.max(timeline.duration(), leastDuration), timeline.speed(), clips, timeline.tracks());
  }
}
