package batchscope.scenes.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import batchscope.renderer.material.Pixels;
import batchscope.renderer.progress.Progress;
import batchscope.scenes.asset.atlas.AtlasFiles;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Xml;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.testing.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublisherTest {
  @TempDir Path home;
  private Path sources;
  private Path out;

  @BeforeEach
  void placeFolders() {
    sources = home.resolve("cocosstudio");
    out = home.resolve("game/res");
  }

  private static Path write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.normalize().getParent());
    return Files.write(file.normalize(), bytes);
  }

  private Path text(String name, String text) throws IOException {
    return write(sources.resolve(name), text.getBytes(UTF_8));
  }

  private void images(String... names) throws IOException {
    for (String name : names) {
      write(sources.resolve(name), ImageFiles.png(Pixels.filled(4, 3, name.hashCode() | 0xff)));
    }
  }

  private Path scene(String name, String... nodes) throws IOException {
    return text(
        name,
        "<GameFile><Content><Content><ObjectData><Children>\n"
            + String.join("\n", nodes)
            + "</Children></ObjectData></Content></Content></GameFile>");
  }

  private static String node(String type, String path) {
    return node(type, "FileData", "Path='" + path + "'");
  }

  private static String node(String type, String element, String attributes) {
    return "<N Name='my%s' ctype='%1$sObjectData'><%s %s/></N>"
        .formatted(type, element, attributes);
  }

  private static String inSheet(String type, String path, String sheet) {
    return node(
        "Sprite", "FileData", "Type='%s' Path='%s' Plist='%s'".formatted(type, path, sheet));
  }

  private PublishResult publish(Path source) throws BadFileException {
    return Publisher.publish(source, out, Progress.NONE);
  }

  /** Every file and folder below {@code folder}, with a digest of its content. */
  private static Map<String, Integer> contents(Path folder) throws IOException {
    Map<String, Integer> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.toList()) {
        int digest = Files.isRegularFile(path) ? Arrays.hashCode(Files.readAllBytes(path)) : 0;
        contents.put(folder.relativize(path).toString().replace('\\', '/'), digest);
      }
    }
    return contents;
  }

  private void assertRefusedWithNothingWritten(Path source, String... words) throws IOException {
    Map<String, Integer> before = contents(home);
    assertThatThrownBy(() -> publish(source))
        .isInstanceOf(BadFileException.class)
        .hasMessageContainingAll(words);
    assertThat(contents(home)).isEqualTo(before);
  }

  @Test
  void aSceneBringsAllThatItNeedsAndNothingElse() throws IOException {
    images("unused.png", "art/Hero.png", "art/Hero.png@alpha", "fonts/page.png", "fx/dot.png");
    images("tiles/grass.png", "ui/ui.png", "dragon/d0.png");
    text(
        "fonts/f.fnt",
        "common lineHeight=9\npage id=0 file=\"page.png\"\nchar id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0\n");
    text(
        "fx/p.plist",
        "<plist><dict><key>textureFileName</key><string>c/dot.png</string></dict></plist>");
    text("maps/m.tmx", "<map><tileset source='../tiles/t.tsx'/></map>");
    text("tiles/t.tsx", "<tileset><image source='grass.png'/></tileset>");
    String sheet = "<plist><dict><key>frames</key><dict><key>a</key><dict/></dict></dict></plist>";
    text("ui/ui.plist", sheet);
    text("dragon/d0.plist", sheet);
    text("dragon/d.ExportJson", "{\"armature_data\":[],\"config_file_path\":[\"d0.plist\"]}");
    scene(
        "parts/Coin.csd",
        node("Sprite", "ART\\hero.png"),
        inSheet("PlistSubImage", "a", "ui/ui.plist"));
    Path menu =
        scene(
            "Menu.csd",
            node("ProjectNode", "parts/coin.csd"),
            node("TextBMFont", "LabelBMFontFile_CNB", "Path='fonts/f.fnt'"),
            node("Particle", "fx/p.plist"),
            node("GameMap", "maps/m.tmx"),
            node("GameMap", "Default/defaultMap.tmx"),
            node("ArmatureNode", "dragon/d.ExportJson"));

    PublishResult result = publish(menu);

    assertThat(result.warnings())
        .last()
        .asString()
        .contains("stand-in art", "Default/defaultMap.png");
    assertThat(result.scenes()).containsExactly("Menu.csb", "parts/coin.csb");
    assertThat(String.join(" ", result.assets()))
        .isEqualTo(
            "ART/hero.png ART/hero.png@alpha Default/defaultMap.png Default/defaultMap.tmx"
                + " dragon/d.ExportJson dragon/d0.plist dragon/d0.png fonts/f.fnt fonts/page.png"
                + " fx/dot.png fx/p.plist maps/m.tmx tiles/grass.png tiles/t.tsx ui/ui.plist"
                + " ui/ui.png");
    assertThat(result.assets()).allMatch(name -> Files.isRegularFile(out.resolve(name)));
    assertThat(out.resolve("ART/hero.png")).hasSameBinaryContentAs(sources.resolve("art/Hero.png"));
    assertThat(out.resolve("Menu.csb")).hasBinaryContent(Csb.compile(Xml.read(menu)));
  }

  @Test
  void markedImagesArePackedWithTheRestOfTheirSheetIntoTheSameBytesEachTime() throws IOException {
    images("a.png", "b.png", "c.png");
    text("s/All.csi", "<F><Content><ImageFiles><P Path='c.png'/></ImageFiles></Content></F>");
    scene("One.csd", inSheet("MarkedSubImage", "a.png", "s/All.plist"));
    scene("Two.csd", inSheet("MarkedSubImage", "b.png", "s/All.plist"));

    assertThat(publish(home).assets()).containsExactly("s/All.plist", "s/All.png");
    Publisher.publish(sources, home.resolve("again"), Progress.NONE);

    assertThat(AtlasFiles.read(out.resolve("s/All.plist")).frames())
        .containsOnlyKeys("a.png", "b.png", "c.png");
    assertThat(contents(home.resolve("again"))).isEqualTo(contents(out));
  }

  @Test
  void whatIsMissingOrUnreadableIsReportedAndTheRestIsPublished() throws IOException {
    text("bad.tmx", "<map");
    scene("Menu.csd", node("Sprite", "gone.png"), node("GameMap", "bad.tmx"));
    Path project =
        Files.writeString(
            home.resolve("Game.ccs"),
            "<Solution><Project Name='Menu.csd'/><Project Name='Lost.csd'/></Solution>");

    PublishResult result = publish(project);

    assertThat(result.scenes()).containsExactly("Menu.csb");
    assertThat(String.join("\n", result.warnings()))
        .contains(
            "the project needs Lost.csd, which is missing",
            "Menu.csd: the node \"mySprite\" needs gone.png, which is missing",
            "bad.tmx, which is copied without the files it names");
  }

  @Test
  void aNestedSceneWhoseSourceIsLostIsTakenAsPublished() throws IOException {
    images("coin.png");
    Path coin = scene("Coin.csd", node("Sprite", "coin.png"));
    write(sources.resolve("Coin.csb"), Csb.compile(Xml.read(coin)));
    Files.delete(coin);

    PublishResult result = publish(scene("Menu.csd", node("ProjectNode", "Coin.csd")));

    assertThat(result.scenes()).containsExactly("Coin.csb", "Menu.csb");
    assertThat(result.assets()).containsExactly("coin.png");
  }

  @Test
  void aPublishedSceneInASubfolderFindsItsResourceFolder() throws IOException {
    images("a.png", "b.png");
    publish(scene("ui/shop/Menu.csd", node("Sprite", "a.png"), node("Sprite", "b.png")));
    Files.copy(out.resolve("a.png"), out.resolve("ui/a.png"));

    PublishResult again =
        Publisher.publish(out.resolve("ui/shop/Menu.csb"), home.resolve("again"), Progress.NONE);

    assertThat(again.scenes()).containsExactly("ui/shop/Menu.csb");
    assertThat(again.assets()).containsExactly("a.png", "b.png");
  }

  @Test
  void aNestedStudio20SceneKeepsItsTimelines() throws IOException {
    text(
        "Shark.csd",
        "<GameFile><Content><Content><Animation><Timeline FrameType='PositionFrame'>"
            + "<PointFrame X='5'/></Timeline></Animation><ObjectData/></Content></Content></GameFile>");

    PublishResult result = publish(scene("Sea.csd", node("ProjectNode", "Shark.csd")));

    assertThat(result.scenes()).containsExactly("Sea.csb", "Shark.csb");
    assertThat(recovered("Sea.csb")).contains("Shark.csd");
    assertThat(recovered("Shark.csb")).contains("Property=\"Position\"");
  }

  private String recovered(String name) throws IOException {
    return Csb.decompile(out.resolve(name), Files.readAllBytes(out.resolve(name)));
  }

  @Test
  void aStandInNeverReplacesStudiosOwnFile() throws IOException {
    Path studios = write(out.resolve("Default/Sprite.png"), "the real art".getBytes(UTF_8));

    assertThat(publish(scene("Menu.csd", node("Sprite", "Default/Sprite.png"))).warnings())
        .isEmpty();

    assertThat(studios).hasContent("the real art");
  }

  private static void saveAs(Path scene, Path target) throws IOException {
    SceneFile file = SceneFile.open(scene);
    file.save(file.draft(target));
  }

  @Test
  void aSavedCsbHasItsAssetsWhereTheGameSeeksThem() throws IOException {
    images("art/a.png");
    Path menu = scene("ui/Menu.csd", node("Sprite", "art/a.png"));

    saveAs(menu, out.resolve("ui/Menu.csb"));
    saveAs(menu, home.resolve("flat/Start.csb"));
    saveAs(menu, sources.resolve("shop/Start.csb"));

    assertThat(contents(out))
        .containsOnlyKeys("", ".batchscope-written", "ui", "ui/Menu.csb", "art", "art/a.png");
    assertThat(contents(home.resolve("flat"))).containsKeys("Start.csb", "art/a.png");
    assertThat(contents(sources.resolve("shop"))).containsOnlyKeys("", "Start.csb");
  }

  @Test
  void anArmatureBringsItsParticlesEvenFromStudiosOwnFolder() throws IOException {
    String own = "../Resources/res/Default/";
    images(own + "fx/spark.png");
    text(
        own + "fx/spark.plist",
        "<plist><dict><key>textureFileName</key><string>spark.png</string></dict></plist>");
    text(
        own + "Hero.ExportJson",
        "{\"armature_data\":[{\"name\":\"Hero\",\"bone_data\":[{\"display_data\":[{\"displayType\":2,\"plist\":\"fx/spark.plist\"}]}]}],\"animation_data\":[{\"name\":\"Hero\",\"mov_data\":[{\"name\":\"idle\"}]}]}");

    PublishResult result =
        publish(scene("Menu.csd", node("ArmatureNode", "Default/Hero.ExportJson")));

    assertThat(result.warnings()).isEmpty();
    assertThat(result.assets())
        .containsExactly(
            "Default/Hero.ExportJson", "Default/fx/spark.plist", "Default/fx/spark.png");
  }

  @Test
  void anArmatureThatWouldCrashTheGameIsNamed() throws IOException {
    text(
        "Renamed.ExportJson",
        "{\"armature_data\":[{\"name\":\"Hero\",\"bone_data\":[{\"name\":\"arm\",\"parent\":\"gone\"}]}]}");

    assertThat(publish(scene("Menu.csd", node("ArmatureNode", "Renamed.ExportJson"))).warnings())
        .anyMatch(warning -> warning.contains("named after its armature, \"Hero\""))
        .anyMatch(warning -> warning.contains("can crash") && warning.contains("gone"));
  }

  @Test
  void aProjectBringsWhatItListsForTheGamesCode() throws IOException {
    images("loose.png", "deck/ace.png", "hud/hud.png", "unlisted.png");
    text("Deck.csi", "<F><Content><ImageFiles><P Path='deck/ace.png'/></ImageFiles></Content></F>");
    text(
        "hud/hud.plist",
        "<plist><dict><key>frames</key><dict><key>a</key><dict/></dict></dict></plist>");
    text("tune.mp3", "music");
    text("levels.json", "[]");
    scene("cafe\u0301.csd");
    Path project =
        Files.writeString(
            home.resolve("Game.ccs"),
            """
    <Solution><SolutionFolder><Group><RootFolder Name=".">
    <Project Name="caf\u00e9.csd"/><Image Name="loose.png"/><PlistInfo Name="Deck.csi"/>
    <Audio Name="tune.mp3"/><File Name="levels.json"/>
    <Folder Name="deck"><Image Name="ace.png"/></Folder>
    <Folder Name="hud"><PlistImageFolder PListFile="hud.plist" Name=".hud_PList.Dir">
    <PlistImageFile Name="a"/></PlistImageFolder></Folder>
    </RootFolder></Group></SolutionFolder></Solution>""");

    PublishResult result = publish(project);

    assertThat(result.warnings()).isEmpty();
    assertThat(result.scenes()).containsExactly("caf\u00e9.csb");
    assertThat(String.join(" ", result.assets()))
        .isEqualTo("Deck.plist Deck.png hud/hud.plist hud/hud.png levels.json loose.png tune.mp3");
  }

  @Test
  void aLinkedFileIsCopiedOnlyIfItIsOfItsKindAndIsThenListed() throws IOException {
    images("../desktop/logo.png", "unused.png");
    Path key = Files.writeString(home.resolve("key"), "secret");
    Links.createOrSkip(sources.resolve("logo.png"), home.resolve("desktop/logo.png"));
    Links.createOrSkip(sources.resolve("tune.mp3"), home.resolve("desktop/logo.png"));
    Links.createOrSkip(sources.resolve("font.ttf"), key);

    PublishResult result =
        publish(
            scene(
                "Menu.csd",
                node("Sprite", "logo.png"),
                node("SimpleAudio", "tune.mp3"),
                node("Text", "FontResource", "Path='font.ttf'")));

    assertThat(result.assets()).containsExactly("logo.png");
    assertThat(String.join("\n", result.warnings()))
        .contains(
            "is not a sound", "is not a font", "copied from outside the resource folder: logo.png");
  }

  @Test
  void aPublishedSceneCannotClaimTheFolderAboveItToGetAtPrivateFiles() throws IOException {
    Files.writeString(home.resolve("key.mp3"), "secret");
    byte[] csb = Csb.compile(Xml.read(scene("Menu.csd", node("SimpleAudio", "key.mp3"))));

    assertThat(publish(write(home.resolve("downloads/Sent.csb"), csb)).assets()).isEmpty();
  }

  @Test
  void tabsAndLineBreaksInATextReachTheGame() throws IOException {
    publish(scene("Menu.csd", "<N ctype='TextObjectData' LabelText='a\tb\r\nc'/>"));

    assertThat(recovered("Menu.csb")).contains("LabelText=\"a&#x9;b&#xA;c\"");
  }

  @Test
  void oneSceneThatCannotBePublishedStopsThemAll() throws IOException {
    scene("A.csd");
    scene("B.csd", node("Spine", "boss.json"));

    assertRefusedWithNothingWritten(sources, "B.csd:2:", "\"mySpine\"");
  }

  @Test
  void scenesThatIncludeEachOtherAreRefused() throws IOException {
    scene("B.csd", node("ProjectNode", "a.csd"));

    assertRefusedWithNothingWritten(
        scene("A.csd", node("ProjectNode", "B.csd")), "include each other", "\"myProjectNode\"");
  }

  @Test
  void nothingIsWrittenOutsideTheFolder() throws IOException {
    images("art/a.png", "../up.png");
    assertRefusedWithNothingWritten(
        scene("Up.csd", node("Sprite", "art/../../up.png")), "\"mySprite\"", "not within");
    assertRefusedWithNothingWritten(scene("Drive.csd", node("Sprite", "C:\\a.png")), "not within");

    Files.createDirectories(out);
    Links.createOrSkip(out.resolve("art"), Files.createDirectory(home.resolve("elsewhere")));
    assertRefusedWithNothingWritten(scene("Link.csd", node("Sprite", "art/a.png")), "a link");
  }

  @Test
  void sourcesAreNeverReplaced() throws IOException {
    images("a.png", "ui/a.png");
    out = sources.resolve("ui");

    assertRefusedWithNothingWritten(scene("Menu.csd", node("Sprite", "a.png")), "source file");
  }

  @Test
  void aFileThatBatchscopeDidNotWriteIsKeptWhenItIsReplaced() throws IOException {
    images("a.png");
    Path menu = scene("Menu.csd", node("Sprite", "a.png"));
    Path kept = out.resolve(FileSet.BACKUPS);
    write(out.resolve("a.png"), new byte[0]);

    assertThat(publish(menu).warnings()).singleElement().asString().contains(kept + ": a.png");
    text("a.png", "repainted");
    assertThat(publish(menu).warnings()).isEmpty();
    write(out.resolve("a.png"), "retouched".getBytes(UTF_8));
    publish(menu);

    assertThat(out.resolve("a.png")).hasContent("repainted");
    assertThat(contents(kept)).containsOnlyKeys("", "a.png", "a.png.2");
    assertThat(kept.resolve("a.png")).isEmptyFile();
    assertThat(kept.resolve("a.png.2")).hasContent("retouched");
  }

  @Test
  void amongTheSourcesOnlyASheetThatWasGeneratedThereIsReplaced() throws IOException {
    images("a.png", "b.png");
    out = sources;
    String a = inSheet("MarkedSubImage", "a.png", "S.plist");
    publish(scene("Menu.csd", a));
    publish(scene("Menu.csd", a, inSheet("MarkedSubImage", "b.png", "S.plist")));
    assertThat(AtlasFiles.read(out.resolve("S.plist")).frames()).containsOnlyKeys("a.png", "b.png");

    images("S.png");
    assertRefusedWithNothingWritten(scene("Menu.csd", a), "S.png", "source file");
  }

  @Test
  void referencesThatDisagreeOnLetterCaseGetTheSpellingOfTheDisk() throws IOException {
    images("ui/coin.png", "ui/gem.png");
    Path menu =
        scene(
            "Menu.csd",
            node("Sprite", "UI/gem.png"),
            node("Sprite", "ui/Coin.png"),
            node("Sprite", "ui/coin.png"));

    PublishResult result = publish(menu);

    assertThat(result.assets()).containsExactly("ui/coin.png", "ui/gem.png");
    assertThat(result.warnings()).isEmpty();
    assertThat(out.resolve("Menu.csb"))
        .content(ISO_8859_1)
        .contains("ui/coin.png", "ui/gem.png")
        .doesNotContain("UI/", "Coin");
  }

  @Test
  void scenesTakeTheSpellingThatAFontGivesItsPage() throws IOException {
    images("ui/page.png");
    text(
        "ui/f.fnt",
        "common lineHeight=9\npage id=0 file=\"PAGE.png\"\nchar id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0\n");
    Path menu =
        scene(
            "Menu.csd",
            node("Sprite", "ui/page.png"),
            node("TextBMFont", "LabelBMFontFile_CNB", "Path='UI/f.fnt'"));

    assertThat(publish(menu).assets()).containsExactly("ui/PAGE.png", "ui/f.fnt");
    assertThat(out.resolve("Menu.csb")).content(ISO_8859_1).contains("ui/PAGE.png", "ui/f.fnt");
  }

  @Test
  void twoFilesThatDifferOnlyInCaseStayTwoAndAreNamed() throws IOException {
    images("a.png", "A.png");
    assumeThat(Files.isSameFile(sources.resolve("a.png"), sources.resolve("A.png"))).isFalse();

    PublishResult result =
        publish(scene("Menu.csd", node("Sprite", "a.png"), node("Sprite", "A.png")));

    assertThat(result.assets()).containsExactly("A.png", "a.png");
    assertThat(result.warnings())
        .singleElement()
        .asString()
        .contains("A.png and a.png differ only in letter case");
  }

  @Test
  void onADiskThatIgnoresCaseWhatIsAlreadyThereIsRespelled() throws IOException {
    images("ui/coin.png", "ui/gem.png");
    assumeThat(sources.resolve("UI")).as("this disk tells letter cases apart").exists();
    write(out.resolve("UI/Coin.png"), Files.readAllBytes(sources.resolve("ui/coin.png")));

    publish(
        scene(
            "Menu.csd",
            node("Sprite", "ui/coin.png"),
            node("Sprite", "UI/gem.png"),
            node("Sprite", "ui/Coin.png")));

    assertThat(contents(out)).containsKeys("ui/coin.png", "ui/gem.png").doesNotContainKey("UI");
    assertThat(out.resolve("Menu.csb")).content(ISO_8859_1).doesNotContain("UI/", "Coin.png");
  }

  @Test
  void publishingAmongTheSourcesAddsNoSecondSpellingOfAFolder() throws IOException {
    images("art/a.png");
    out = sources;
    publish(scene("Menu.csd", node("Sprite", "ART/a.png")));

    assertThat(contents(out)).containsKey("Menu.csb").doesNotContainKey("ART");
  }

  @Test
  void aFailureAmongTheRenamesBringsBackWhatWasReplaced() throws IOException {
    images("a.png", "b/new.png", "z/late.png");
    write(out.resolve("a.png"), "old".getBytes(UTF_8));
    write(out.resolve("z"), "not a folder".getBytes(UTF_8));
    Path menu =
        scene(
            "Menu.csd",
            node("Sprite", "a.png"),
            node("Sprite", "b/new.png"),
            node("Sprite", "z/late.png"));

    assertRefusedWithNothingWritten(menu, "a file is in the way");
  }

  @Test
  void cancellingAtAnyStepLeavesNothing() throws IOException {
    images("a.png", "b.png");
    Path menu =
        scene("Menu.csd", node("Sprite", "a.png"), inSheet("MarkedSubImage", "b.png", "S.plist"));
    AtomicInteger steps = new AtomicInteger();
    Publisher.publish(
        menu, home.resolve("whole"), (activity, done, total) -> steps.incrementAndGet());
    Map<String, Integer> before = contents(home);

    assertThat(steps).hasValueGreaterThan(4);
    for (int allowed = 0; allowed < steps.get(); allowed++) {
      AtomicInteger left = new AtomicInteger(allowed);
      Progress cancelling =
          (activity, done, total) -> {
            if (left.getAndDecrement() == 0) {
              throw new CancellationException();
            }
          };
      assertThatThrownBy(() -> Publisher.publish(menu, out, cancelling))
          .isInstanceOf(CancellationException.class);
      assertThat(contents(home)).isEqualTo(before);
    }
  }

  @Test
  void aFileThatIsOnlyListedStopsNothing() throws IOException {
    images("a.png", "Deck.png");
    text("old.tmx", "<map><tileset><image source='../../far.png'/></tileset></map>");
    text("Deck.csi", "<F><Content><ImageFiles><P Path='a.png'/></ImageFiles></Content></F>");
    scene("Menu.csd");
    Path project =
        Files.writeString(
            home.resolve("Game.ccs"),
            """
    <Solution><Project Name="Menu.csd"/><TmxFile Name="old.tmx"/><Image Name="Deck.png"/>
    <PlistInfo Name="Deck.csi"/><Image Name="x.png"/><Image Name="y.png"/></Solution>""");

    PublishResult result = publish(project);

    assertThat(result.assets()).containsExactly("Deck.plist", "Deck.png");
    assertThat(String.join("\n", result.warnings()))
        .contains("old.tmx is not published", "missing: x.png, y.png");
  }

  @Test
  void aSheetThatWasPackedAmongTheSourcesIsPackedAgain() throws IOException {
    images("a.png", "b.png");
    out = sources;
    publish(scene("Menu.csd", inSheet("MarkedSubImage", "a.png", "S.plist")));

    publish(
        scene(
            "Menu.csd",
            inSheet("PlistSubImage", "a.png", "S.plist"),
            inSheet("MarkedSubImage", "b.png", "S.plist")));

    assertThat(AtlasFiles.read(out.resolve("S.plist")).frames()).containsKey("b.png");
  }

  @Test
  void aCsbThatIsSavedOverAPublishedOneIsStillBatchscopesOwn() throws IOException {
    publish(scene("Menu.csd"));
    saveAs(scene("Menu.csd", node("SingleNode", "")), out.resolve("Menu.csb"));

    assertThat(publish(scene("Menu.csd")).warnings()).isEmpty();
  }

  @Test
  void aParticleFileLosesTheFoldersOfItsAuthor(@TempDir Path home) throws IOException {
    Files.write(home.resolve("spark.png"), ImageFiles.png(Pixels.filled(2, 2, -1)));
    Files.writeString(
        home.resolve("fire.plist"),
        "<plist><dict><key>maxParticles</key><integer>9</integer><key>textureFileName</key><string>/Users/alice/spark.png</string></dict></plist>");
    Path scene =
        Files.writeString(
            home.resolve("Fire.csd"),
            "<GameFile><Content><Content><ObjectData Name='f' ctype='ParticleObjectData'><FileData Type='Normal' Path='fire.plist' /></ObjectData></Content></Content></GameFile>");

    assertThat(Publisher.publish(scene, home.resolve("res"), Progress.NONE).assets())
        .contains("spark.png");

    assertThat(home.resolve("res/fire.plist"))
        .content()
        .contains(">spark.png<")
        .doesNotContain("alice");
  }

  @Test
  void aSceneInASubfolderOfAPlainFolderFindsTheProjectsArt(@TempDir Path home) throws IOException {
    Files.write(
        Files.createDirectories(home.resolve("art")).resolve("a.png"),
        ImageFiles.png(Pixels.filled(2, 2, -1)));
    Path scene =
        Files.writeString(
            Files.createDirectories(home.resolve("ui")).resolve("Menu.csd"),
            "<GameFile><Content><Content><ObjectData Name='s' ctype='SpriteObjectData'><FileData Type='Normal' Path='art/a.png' /></ObjectData></Content></Content></GameFile>");

    assertThat(SceneFormat.open(scene).assets().root()).isEqualTo(home);
    assertThat(Publisher.publish(scene, home.resolve("res"), Progress.NONE).scenes())
        .containsExactly("ui/Menu.csb");
  }
}
