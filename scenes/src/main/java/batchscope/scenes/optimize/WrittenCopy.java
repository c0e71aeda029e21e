package batchscope.scenes.optimize;

import java.nio.file.Path;
import java.util.List;

/**
 * A self-contained copy that has been written.
 *
 * @param warnings what it lacks, because the original does too
 */
public record WrittenCopy(Path scene, List<String> warnings) {}
