package batchscope.scenes.tree;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.FrameCache;
import batchscope.scenes.asset.FrameCache.SheetName;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.tree.timeline.Channel;
import batchscope.scenes.tree.timeline.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The sheets of a scene, in the order that the engine loads them. */
public final class SheetOrder {
  private final Assets assets;
  private final Set<SheetName> sheets = new LinkedHashSet<>();

  private final Map<Picture, Integer> loadedBefore = new HashMap<>();

  public SheetOrder(Assets assets) {
    this.assets = assets;
  }

  public Assets assets() {
    return assets;
  }

  /** A sheet that is loaded already keeps its place. */
  public void addSheet(String reference) {
    sheets.add(new SheetName(reference, false));
  }

  /** A sheet that is loaded with the given image beside it, whichever it names itself. */
  public void addSheet(String reference, String image) {
    sheets.add(new SheetName(reference, false, new AssetPath(image).fileName()));
  }

  /**
   * A scene file lists the sheets of its timeline, then those of its nodes. All of them are loaded
   * before those of any file that it nests.
   */
  public void addFile(Node root, Timeline timeline) {
    timeline.tracks().stream()
        .flatMap(track -> track.of(Channel.PICTURE).stream())
        .flatMap(track -> track.keys().stream())
        .forEach(key -> add(key.value()));
    List<SheetUser> users = new ArrayList<>();
    root.forEach(
        node -> {
          if (node instanceof SheetUser user) {
            users.add(user);
          }
        },
        false);
    users.forEach(user -> user.pictures().forEach(this::add));
    for (SheetUser user : users) {
      user.pictures().stream()
          .filter(picture -> !picture.frame().isEmpty() && !picture.atlas().isEmpty())
          .forEach(picture -> loadedBefore.put(picture, sheets.size()));
      user.loadSheets(this);
    }
  }

  private void add(Picture picture) {
    if (!picture.atlas().isEmpty()) {
      addSheet(picture.atlas());
    } else if (!picture.sheet().isEmpty()) {
      sheets.add(new SheetName(picture.sheet(), true));
    }
  }

  /** The frames of all the sheets. */
  public FrameCache load() {
    return new FrameCache(assets, List.copyOf(sheets), loadedBefore);
  }

  /** Whether {@link #load} would give the same again. */
  boolean gives(FrameCache frames) {
    return frames.isFor(List.copyOf(sheets), loadedBefore);
  }
}
