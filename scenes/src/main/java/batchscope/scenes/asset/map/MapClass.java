package batchscope.scenes.asset.map;

/** Which of the engine's two classes a game loads a map with. */
public enum MapClass {
  /** {@code experimental::TMXTiledMap}: a PrimitiveCommand for each layer and vertex Z in view. */
  EXPERIMENTAL,
  /** {@code TMXTiledMap}, which Cocos Studio uses: a BatchCommand for each layer. */
  CLASSIC
}
