package batchscope.scenes.optimize;

/**
 * What optimising does to one scene's draw calls, their peak, and its texture memory.
 *
 * @param file its path from the resource folder
 */
public record SceneSaving(
    String file,
    int before,
    int after,
    int peakBefore,
    int peakAfter,
    long bytesBefore,
    long bytesAfter) {}
