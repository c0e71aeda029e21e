package batchscope.scenes.optimize;

import java.io.IOException;
import java.nio.file.Path;

/** Writes small Cocos Studio scenes. */
abstract class StudioFixture extends OptimizerFixture {
  Path csd(String name, String timeline, String... nodes) throws IOException {
    return write(
        name,
        """
        <GameFile>
          <!-- kept -->
          <Content ctype='GameProjectContent'><Content>
            <Animation Duration='20' Speed='1.0000'>%s</Animation>
            <ObjectData Name='Layer' ctype='GameLayerObjectData'>
              <Size X='160' Y='120' />
              <Children>%s</Children>
            </ObjectData>
          </Content></Content>
        </GameFile>
        """
            .formatted(timeline, String.join("\n", nodes)));
  }

  static String node(String type, int tag, String inside) {
    return """
        <AbstractNodeData Name='n%2$s' ActionTag='%2$s' ctype='%1$sObjectData'>
          <Size X='24' Y='18' /><Position X='%2$s.5' Y='30' />%3$s
        </AbstractNodeData>"""
        .formatted(type, tag, inside);
  }

  static String file(String element, String path) {
    return "<%s Type='Normal' Path='%s' Plist='' />".formatted(element, path);
  }

  static String sprite(int tag, String image) {
    return node("Sprite", tag, file("FileData", image));
  }

  /** A timeline that shows one image, and from frame 11 another. */
  static String pictureKeys(int tag, String first, String later) {
    String key = "<TextureFrame FrameIndex='%s' Tween='False'>%s</TextureFrame>";
    return "<Timeline ActionTag='%s' Property='FileData'>%s%s</Timeline>"
        .formatted(
            tag,
            key.formatted(0, file("TextureFile", first)),
            key.formatted(11, file("TextureFile", later)));
  }
}
