package batchscope.scenes.optimize;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.format.csd.Csd;
import batchscope.scenes.format.csd.CsdWriter;
import batchscope.scenes.format.csd.FormatLosses;
import batchscope.scenes.tree.Scene;
import java.nio.file.Path;

/** A {@code .csd} or {@code .csb}, opened with the assets of a candidate. */
final class StudioFile {
  private final Path file;
  private final byte[] source;
  private final Scene scene;

  private StudioFile(Path file, byte[] source, Scene scene) {
    this.file = file;
    this.source = source;
    this.scene = scene;
  }

  static StudioFile open(Path file, Assets assets) throws BadFileException {
    byte[] source = Csb.sourceOf(file);
    return new StudioFile(file, source, Csd.parse(file, source, assets).scene());
  }

  Scene scene() {
    return scene;
  }

  /** The file's own text, patched to hold the scene as it is now. */
  byte[] csd() throws BadFileException {
    return CsdWriter.write(scene, file, source, new FormatLosses()).bytes();
  }
}
