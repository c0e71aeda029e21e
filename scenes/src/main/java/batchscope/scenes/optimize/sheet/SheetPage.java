package batchscope.scenes.optimize.sheet;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.Picture;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFontWriter;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.asset.packing.RectanglePacker.Area;
import batchscope.scenes.asset.packing.Sheet;
import batchscope.scenes.asset.packing.Sheet.Piece;
import batchscope.scenes.asset.packing.SheetPlist;
import batchscope.scenes.optimize.change.FreeNames;
import batchscope.scenes.value.Vec2;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One sheet as files: its image, its frames, and a {@code .fnt} for each font on it. */
final class SheetPage {
  private static final int RGBA = 4;

  private final String stem;
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, String> fonts = new HashMap<>();

  /** {@code members} must be known to fit. */
  SheetPage(List<PackableTexture> members, String wantedStem, FreeNames names, int maxSide) {
    stem = names.stem(wantedStem, ".png", ".plist");
    List<Piece> pieces = new ArrayList<>();
    members.forEach(art -> art.cuts().forEach(cut -> pieces.add(Piece.whole("", copy(art, cut)))));
    Sheet sheet = Sheet.pack(pieces, maxSide).orElseThrow();
    int width = sheet.page().width();
    int height = sheet.page().height();
    String image = lastName(stem) + ".png";
    files.put(stem + ".png", sheet.png());

    Map<String, AtlasFrame> frames = new LinkedHashMap<>();
    int next = 0;
    for (PackableTexture art : members) {
      List<Area> places = sheet.page().boxes().subList(next, next + art.cuts().size());
      next += places.size();
      art.frames()
          .forEach(
              (name, frame) ->
                  frames.put(frameName(name), frame.moved(shift(art, art.around(frame), places))));
      art.fonts()
          .forEach(
              (path, font) -> {
                String wanted = stem + "-" + lastName(path).replaceFirst("\\.[^.]*$", "");
                String file = names.stem(wanted, ".fnt") + ".fnt";
                Vec2 shift = shift(art, art.around(font), places);
                files.put(
                    file,
                    BitmapFontWriter.write(font.movedTo(image, glyph -> shift), width, height));
                fonts.put(path, file);
              });
    }
    if (!frames.isEmpty()) {
      files.put(stem + ".plist", SheetPlist.write(frames, image, width, height));
    }
  }

  Map<String, byte[]> files() {
    return files;
  }

  Picture picture(String name) {
    return Picture.ofFrame(frameName(name), stem + ".plist");
  }

  String font(String path) {
    return Objects.requireNonNull(fonts.get(path));
  }

  /** A game has one namespace for all frames, and another scene's sheet may hold this image too. */
  private String frameName(String name) {
    return stem + "/" + name;
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static Vec2 shift(PackableTexture art, Area part, List<Area> places) {
    int index = art.cutOf(part);
    Area from = art.cuts().get(index);
    return new Vec2(places.get(index).x() - from.x(), places.get(index).y() - from.y());
  }

  /** Copies an area with straight alpha, such that loading the sheet gives the very texels back. */
  private static Pixels copy(PackableTexture art, Area cut) {
    Pixels whole = Objects.requireNonNull(art.texture().pixels());
    ByteBuffer source = whole.bytes();
    int row = RGBA * cut.width();
    byte[] rgba = new byte[row * cut.height()];
    for (int y = 0; y < cut.height(); y++) {
      source.get(RGBA * ((cut.y() + y) * whole.width() + cut.x()), rgba, y * row, row);
    }
    Pixels part = new Pixels(cut.width(), cut.height(), rgba);
    return art.texture().premultiplied() ? ImageFiles.straightened(part) : part;
  }
}
