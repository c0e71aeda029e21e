package batchscope.scenes.asset.packing;

import batchscope.renderer.material.Pixels;
import batchscope.scenes.asset.atlas.Atlas;
import batchscope.scenes.asset.atlas.AtlasFrame;
import batchscope.scenes.asset.font.BitmapFont;
import batchscope.scenes.asset.font.Glyph;
import batchscope.scenes.file.AssetPath;
import java.util.List;
import java.util.TreeMap;

/** Art that is ready to go on a sheet. All pixels have straight alpha. */
public sealed interface SheetMember {
  List<Sheet.Piece> pieces();

  /** An image, whose piece has its path for a name. */
  record OfImage(Sheet.Piece piece) implements SheetMember {
    @Override
    public List<Sheet.Piece> pieces() {
      return List.of(piece);
    }
  }

  /** Every frame of the atlas at {@code path}, whose texture is the file {@code image}. */
  record OfAtlas(String path, AssetPath image, Atlas atlas, Cutout cutout) implements SheetMember {
    public OfAtlas(String path, AssetPath image, Atlas atlas, Pixels pixels) {
      this(
          path,
          image,
          atlas,
          new Cutout(pixels, atlas.frames().values().stream().map(AtlasFrame::covered).toList()));
    }

    @Override
    public List<Sheet.Piece> pieces() {
      return cutout.pieces();
    }
  }

  /** Every glyph of the font at {@code path}, since the game may set any text. */
  record OfFont(String path, AssetPath page, BitmapFont font, Cutout cutout)
      implements SheetMember {
    public OfFont(String path, AssetPath page, BitmapFont font, Pixels pixels) {
      this(
          path,
          page,
          font,
          new Cutout(
              pixels,
              new TreeMap<>(font.glyphs())
                  .values().stream().map(Glyph::source).filter(rect -> !rect.isEmpty()).toList()));
    }

    @Override
    public List<Sheet.Piece> pieces() {
      return cutout.pieces();
    }
  }
}
