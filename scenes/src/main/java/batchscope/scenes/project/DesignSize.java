package batchscope.scenes.project;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.ccs.StudioProject;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.value.Vec2;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The size that a project's screens are designed at. */
public final class DesignSize {
  /** So many scenes are enough to tell, and are read in a moment. */
  private static final int SCENES_READ = 40;

  private DesignSize() {}

  /** The size that most of its scenes have, or of equally common ones the largest. */
  public static Optional<Vec2> of(StudioProject project) {
    Map<Vec2, Long> counts =
        project.scenes().stream()
            .limit(SCENES_READ)
            .flatMap(scene -> sizeOf(scene).stream())
            .collect(Collectors.groupingBy(size -> size, Collectors.counting()));
    return counts.entrySet().stream()
        .max(
            Map.Entry.<Vec2, Long>comparingByValue()
                .thenComparingDouble(each -> each.getKey().x() * each.getKey().y()))
        .map(Map.Entry::getKey);
  }

  private static Optional<Vec2> sizeOf(Path scene) {
    try {
      XmlElement element = Xml.parse(scene, Csb.sourceOf(scene));
      for (String name : List.of("Content", "Content", "ObjectData", "Size")) {
        element = element.child(name);
        if (element == null) {
          return Optional.empty();
        }
      }
      return Optional.of(new Vec2(element.number("X", 0), element.number("Y", 0)))
          .filter(
              size ->
                  Math.min(size.x(), size.y()) > 1
                      && Math.max(size.x(), size.y()) <= Limits.PIXELS_A_SIDE);
    } catch (BadFileException reportedWhenItIsOpened) {
      return Optional.empty();
    }
  }
}
