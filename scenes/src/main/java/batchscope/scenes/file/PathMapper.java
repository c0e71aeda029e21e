package batchscope.scenes.file;

/** Rewrites the paths by which a scene names its files. */
@FunctionalInterface
public interface PathMapper {
  PathMapper UNCHANGED = (kind, path) -> path;

  String map(AssetKind kind, String path);
}
