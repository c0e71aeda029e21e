package batchscope.scenes.optimize;

import java.nio.file.Path;
import java.util.List;

/**
 * A self-contained copy that has been written.
 *
 * @param scene the new scene or, for a project, the folder of its scenes
 * @param warnings what it lacks, because the original does too
 */
public record WrittenCopy(Path scene, List<String> warnings) {}
