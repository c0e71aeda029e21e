package batchscope.scenes.asset.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Studio's {@code Default/} files are in no project, but in every published game. These have the
 * same names and sizes, so a scene that uses them makes the same draws.
 */
public final class StandIns {
  public static final String FOLDER = "Default/";

  private static final Color NORMAL = new Color(0xdfe5ee);
  private static final Color PRESSED = new Color(0xa9bfdf);
  private static final Color DISABLED = new Color(0xa5a8ad);
  private static final Color ACCENT = new Color(0x3d7fd9);
  private static final Color TRACK = new Color(0x4a505a);

  private static final int GLYPH_DOT = 4;
  private static final int GLYPH_CELL = 32;
  private static final int GLYPHS_A_ROW = 16;

  private static final Map<String, Supplier<byte[]>> FILES = new TreeMap<>();

  static {
    plate("Button_Normal", 46, 36, 10, NORMAL);
    plate("Button_Press", 46, 36, 10, PRESSED);
    plate("Button_Disable", 46, 36, 10, DISABLED);
    // Studio's has no alpha channel, which gives it another blend function.
    FILES.put(
        FOLDER + "CheckBox_Normal.png",
        () -> png(40, 40, BufferedImage.TYPE_INT_RGB, plate(40, 40, 2, NORMAL)));
    plate("CheckBox_Press", 40, 40, 8, PRESSED);
    plate("CheckBox_Disable", 40, 40, 8, DISABLED);
    plate("SliderNode_Normal", 20, 20, 20, NORMAL);
    plate("SliderNode_Press", 20, 20, 20, PRESSED);
    plate("SliderNode_Disable", 20, 20, 20, DISABLED);
    plate("Slider_Back", 200, 14, 14, TRACK);
    plate("Slider_PressBar", 200, 14, 14, ACCENT);
    plate("LoadingBarFile", 200, 14, 6, NORMAL);
    image("CheckBoxNode_Normal", 40, 40, canvas -> tick(canvas, ACCENT));
    image("CheckBoxNode_Disable", 40, 40, canvas -> tick(canvas, TRACK));
    image("Sprite", 46, 46, canvas -> landscape(canvas, ACCENT));
    image("ImageFile", 46, 46, canvas -> landscape(canvas, TRACK));
    image("TextAtlas", 168, 18, StandIns::digits);
    image("defaultBMFont", 512, 256, StandIns::glyphs);
    image("defaultMap", 64, 64, StandIns::tiles);
    text("defaultBMFont.fnt", StandIns::font);
    text("defaultMap.tmx", StandIns::map);
    text("defaultParticle.plist", StandIns::particles);
    image("defaultParticle", 32, 32, canvas -> canvas.fillOval(2, 2, 28, 28));
  }

  private StandIns() {}

  /** Every stand-in, by the path that a scene uses for it. */
  public static Set<String> paths() {
    return Collections.unmodifiableSet(FILES.keySet());
  }

  /** The content of the stand-in for a path such as {@code Default/Sprite.png}, if there is one. */
  public static byte @Nullable [] bytes(String path) {
    Supplier<byte[]> file = FILES.get(path);
    return file == null ? null : file.get();
  }

  private static void text(String name, Supplier<String> text) {
    FILES.put(FOLDER + name, () -> text.get().getBytes(UTF_8));
  }

  private static void image(String name, int width, int height, Consumer<Graphics2D> painter) {
    FILES.put(
        FOLDER + name + ".png", () -> png(width, height, BufferedImage.TYPE_INT_ARGB, painter));
  }

  private static byte[] png(int width, int height, int type, Consumer<Graphics2D> painter) {
    BufferedImage image = new BufferedImage(width, height, type);
    Graphics2D canvas = image.createGraphics();
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    painter.accept(canvas);
    canvas.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void plate(String name, int width, int height, int corner, Color color) {
    image(name, width, height, plate(width, height, corner, color));
  }

  private static Consumer<Graphics2D> plate(int width, int height, int corner, Color color) {
    return canvas -> {
      canvas.setColor(color.darker());
      canvas.fillRoundRect(0, 0, width, height, corner, corner);
      canvas.setColor(color);
      canvas.fillRoundRect(1, 1, width - 2, height - 2, corner - 2, corner - 2);
    };
  }

  private static void tick(Graphics2D canvas, Color color) {
    canvas.setColor(color);
    canvas.setStroke(new BasicStroke(5, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    canvas.drawPolyline(new int[] {10, 17, 30}, new int[] {21, 28, 12}, 3);
  }

  private static void landscape(Graphics2D canvas, Color sky) {
    canvas.setColor(sky);
    canvas.fillRoundRect(0, 0, 46, 46, 6, 6);
    canvas.setColor(NORMAL);
    canvas.fillOval(29, 8, 8, 8);
    canvas.fillPolygon(new int[] {6, 18, 26, 31, 40}, new int[] {38, 17, 30, 25, 38}, 5);
  }

  private static void digits(Graphics2D canvas) {
    for (char digit = '.'; digit <= '9'; digit++) {
      BlockLetters.paint(canvas, digit, 14 * (digit - '.') + 2, 1, 3);
    }
  }

  private static void glyphs(Graphics2D canvas) {
    for (char letter = ' '; letter <= '~'; letter++) {
      BlockLetters.paint(canvas, letter, glyphX(letter), glyphY(letter), GLYPH_DOT);
    }
  }

  private static int glyphX(char letter) {
    return (letter - ' ') % GLYPHS_A_ROW * GLYPH_CELL + 1;
  }

  private static int glyphY(char letter) {
    return (letter - ' ') / GLYPHS_A_ROW * GLYPH_CELL + 1;
  }

  private static String font() {
    StringBuilder font =
        new StringBuilder(
            """
            info face="Block" size=25 padding=0,0,0,0 spacing=2,2
            common lineHeight=36 base=27 scaleW=512 scaleH=256 pages=1 packed=0
            page id=0 file="defaultBMFont.png"
            chars count=95
            """);
    for (char letter = ' '; letter <= '~'; letter++) {
      int dot = letter == ' ' ? 0 : GLYPH_DOT;
      font.append("char id=" + (int) letter + " x=" + glyphX(letter) + " y=" + glyphY(letter))
          .append(" width=" + dot * BlockLetters.COLUMNS + " height=" + dot * BlockLetters.ROWS)
          .append(" xoffset=1 yoffset=7 xadvance=" + (dot == 0 ? 7 : 14) + " page=0 chnl=0\n");
    }
    return font.toString();
  }

  private static void tiles(Graphics2D canvas) {
    for (int top = 0; top < 64; top += 32) {
      canvas.setColor(top == 0 ? ACCENT : NORMAL);
      canvas.fillPolygon(
          new int[] {0, 32, 64, 32}, new int[] {top + 16, top, top + 16, top + 32}, 4);
    }
  }

  private static String map() {
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <map version="1.0" orientation="isometric" width="2" height="2" tilewidth="64" tileheight="32">
     <tileset firstgid="1" name="diamonds" tilewidth="64" tileheight="32">
      <image source="defaultMap.png" width="64" height="64"/>
     </tileset>
     <layer name="Tile Layer 1" width="2" height="2">
      <data encoding="base64">AQAAAAIAAAACAAAAAQAAAA==</data>
     </layer>
    </map>
    """;
  }

  private static String particles() {
    String numbers =
        """
        maxParticles=200 duration=-1 emitterType=0 particleLifespan=0.6 particleLifespanVariance=0.2
        angle=90 angleVariance=180 speed=80 speedVariance=40 startParticleSize=14 finishParticleSize=2
        startColorRed=1 startColorGreen=0.7 startColorBlue=0.2 startColorAlpha=1 finishColorRed=1
        blendFuncSource=770 blendFuncDestination=1
        """;
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0"><dict>
    <key>textureFileName</key><string>defaultParticle.png</string>
    """
        + numbers.replaceAll("(\\w+)=(\\S+)\\s", "<key>$1</key><real>$2</real>\n")
        + "</dict></plist>\n";
  }
}
