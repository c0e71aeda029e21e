package batchscope.scenes.saving;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.file.PathMapper;
import batchscope.scenes.testing.RandomScenes;
import batchscope.scenes.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small Studio project, with markup that Batchscope does not understand. */
final class MenuProject {
  static final String MENU =
      """
      <?xml version="1.0" encoding="utf-8"?>
      <GameFile>
      \t<PropertyGroup Name="menu" Type="Scene" ID="1" Version="3.10.0.0" />
      \t<Content ctype="GameProjectContent">
      \t\t<Content>
      \t\t\t<Animation Duration="10" Speed="1.0000">
      \t\t\t\t<Timeline ActionTag="-7" Property="Position">
      \t\t\t\t\t<PointFrame FrameIndex="0" X="1" Y="2" Mood="calm" />
      \t\t\t\t</Timeline>
      \t\t\t\t<Timeline ActionTag="-7" Property="Wobble" />
      \t\t\t</Animation>
      \t\t\t<ObjectData Name="Scene" ctype="GameNodeObjectData">
      \t\t\t\t<Size X="160" Y="120" />
      \t\t\t\t<Children>
      \t\t\t\t\t<!-- <b>keep</b> -->
      \t\t\t\t\t<AbstractNodeData Name='hero' ActionTag="-7" Secret="a &gt; b" ctype="SpriteObjectData">
      \t\t\t\t\t\t<CColor A="128" R="255" G="255" B="255"/>
      \t\t\t\t\t\t<FileData Type="Normal" Path="a.png" Plist="" />
      \t\t\t\t\t\t<Physics Mass="3"><Note>heavy</Note></Physics>
      \t\t\t\t\t</AbstractNodeData>
      \t\t\t\t\t<AbstractNodeData Name="group" ActionTag="8" ctype="SingleNodeObjectData" />
      \t\t\t\t\t<AbstractNodeData Name="play" ActionTag="9" CallBackType="Click" CallBackName="onPlay" OutlineSize="3" ctype="ButtonObjectData">
      \t\t\t\t\t\t<Size X="40" Y="20" />
      \t\t\t\t\t\t<NormalFileData Type="Default" Path="Default/Button_Normal.png" Plist="" />
      \t\t\t\t\t</AbstractNodeData>
      \t\t\t\t\t<AbstractNodeData Name="nested" ActionTag="10" ctype="ProjectNodeObjectData">
      \t\t\t\t\t\t<FileData Type="Normal" Path="ui/part.csd" Plist="" />
      \t\t\t\t\t</AbstractNodeData>
      \t\t\t\t</Children>
      \t\t\t</ObjectData>
      \t\t</Content>
      \t</Content>
      </GameFile>
      """;

  private static final String PART =
      """
      <GameFile><Content><Content><ObjectData Name="Part"><Children>
      <AbstractNodeData Name="b" ctype="SpriteObjectData"><FileData Path="b.png" /></AbstractNodeData>
      </Children></ObjectData></Content></Content></GameFile>
      """;

  private MenuProject() {}

  /** Returns the menu's file. */
  static Path writeIn(Path folder) throws IOException {
    Path scenes = Files.createDirectories(folder.resolve("cocosstudio/ui"));
    RandomScenes.writeAssets(scenes.getParent());
    Files.writeString(scenes.resolve("part.csd"), PART);
    return Files.writeString(scenes.resolve("menu.csd"), MENU);
  }

  static Node named(SceneFile file, String name) {
    return file.scene()
        .root()
        .subtree()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** A copy by properties, as the clipboard makes one. */
  static Node copyOf(Node node) {
    Node copy = node.type().create();
    node.toData(PathMapper.UNCHANGED)
        .forEach((key, data) -> copy.setFromData(copy.table().find(key), data));
    node.children().forEach(child -> copy.add(copyOf(child)));
    return copy;
  }

  /** Saves in place, which must drop nothing, and returns the file's text. */
  static String save(SceneFile file) throws IOException {
    Draft draft = file.draft(file.file().orElseThrow());
    assertThat(draft.losses()).isEmpty();
    file.save(draft);
    return Files.readString(draft.target());
  }
}
