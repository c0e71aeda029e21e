package batchscope.benchmarks;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteCache;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A swarm drawn by libGDX, in each of the ways that a game would. */
final class GdxGame {
  /** The most that a SpriteBatch holds, and so the fewest flushes. */
  private static final int BATCH_SIZE = 8191;

  private static final float SIDE = Swarm.SIDE;

  /** One frame of one way of drawing. */
  interface Loop {
    void frame();
  }

  private final Swarm swarm = new Swarm(Swarm.SPRITES);
  private final SpriteBatch batch;
  private final TextureRegion[] regions = new TextureRegion[8];

  private static GdxGame on(GL20 gl) {
    GdxNativesLoader.load();
    Gdx.app = Stubs.of(Application.class);
    Gdx.graphics = Stubs.of(Graphics.class);
    Gdx.gl = gl;
    Gdx.gl20 = gl;
    return new GdxGame();
  }

  private GdxGame() {
    batch = new SpriteBatch(BATCH_SIZE);
    batch.getProjectionMatrix().setToOrtho2D(0, 0, Swarm.WIDTH, Swarm.HEIGHT);
    batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    Pixmap pixels = new Pixmap(Swarm.SIDE, Swarm.SIDE, Pixmap.Format.RGBA8888);
    pixels.setColor(0x80808080);
    pixels.fill();
    for (int i = 0; i < regions.length; i++) {
      regions[i] = new TextureRegion(new Texture(pixels));
      regions[i].getTexture().setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    }
  }

  static GdxGame onNoGl() {
    return on(Stubs.of(NoGdxGl.class));
  }

  /** On the core-profile context that is current. */
  static GdxGame onRealGl() throws ReflectiveOperationException {
    Constructor<?> bindings =
        Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
    bindings.setAccessible(true);
    Gdx.gl30 = (GL30) bindings.newInstance();
    ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
    ShaderProgram.prependFragmentCode =
        """
        #version 150
        #define varying in
        #define texture2D texture
        #define gl_FragColor color
        out vec4 color;
        """;
    return on(Gdx.gl30);
  }

  /** Vertices that are uploaded once, which is libGDX's way with sprites that stand still. */
  Loop standing() {
    List<SpriteCache> caches = new ArrayList<>();
    for (int first = 0; first < swarm.count; first += BATCH_SIZE) {
      SpriteCache cache = new SpriteCache(BATCH_SIZE, true);
      cache.setProjectionMatrix(batch.getProjectionMatrix());
      cache.beginCache();
      for (int i = first; i < Math.min(swarm.count, first + BATCH_SIZE); i++) {
        Sprite sprite = new Sprite(regions[0]);
        sprite.setOriginBasedPosition(swarm.x(i), swarm.y(i));
        sprite.setRotation(swarm.degrees(i));
        cache.add(sprite);
      }
      cache.endCache();
      caches.add(cache);
    }
    return () -> {
      Gdx.gl.glEnable(GL20.GL_BLEND);
      Gdx.gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
      for (SpriteCache cache : caches) {
        cache.begin();
        cache.draw(0);
        cache.end();
      }
    };
  }

  /** Straight from the swarm's arrays, which is faster than going through Sprite objects. */
  Loop moving() {
    return () -> {
      swarm.nextFrame();
      batch.begin();
      for (int i = 0; i < swarm.count; i++) {
        draw(regions[0], i);
      }
      batch.end();
    };
  }

  Loop tinted() {
    Texture sheet = new Texture(Swarm.FRAMES * Swarm.SIDE, Swarm.SIDE, Pixmap.Format.RGBA8888);
    TextureRegion[] frames = TextureRegion.split(sheet, Swarm.SIDE, Swarm.SIDE)[0];
    float[] tints = new float[Swarm.TINTS];
    for (int tint = 0; tint < tints.length; tint++) {
      tints[tint] = Color.toFloatBits(Swarm.red(tint), 255, 255, 255);
    }
    return () -> {
      swarm.nextFrame();
      batch.begin();
      for (int i = 0; i < swarm.count; i++) {
        batch.setPackedColor(tints[swarm.tint(i)]);
        draw(frames[swarm.frame(i)], i);
      }
      batch.end();
    };
  }

  Loop scene2d() {
    Group stage = new Group();
    Image[] actors = new Image[swarm.count];
    for (int i = 0; i < actors.length; i++) {
      actors[i] = new Image(regions[0]);
      actors[i].setOrigin(SIDE / 2, SIDE / 2);
      stage.addActor(actors[i]);
    }
    return () -> {
      swarm.nextFrame();
      for (int i = 0; i < actors.length; i++) {
        actors[i].setPosition(swarm.x(i) - SIDE / 2, swarm.y(i) - SIDE / 2);
        actors[i].setRotation(swarm.degrees(i));
      }
      batch.begin();
      stage.draw(batch, 1);
      batch.end();
    };
  }

  private static final class Layered {
    int sprite;
    float z;
  }

  /** The order is kept between frames, which is the best case for the JDK's stable sort. */
  Loop sorted() {
    Layered[] bySprite = new Layered[swarm.count];
    for (int i = 0; i < bySprite.length; i++) {
      bySprite[i] = new Layered();
      bySprite[i].sprite = i;
      bySprite[i].z = swarm.randomZ();
    }
    Layered[] order = bySprite.clone();
    Comparator<Layered> byZ = (first, second) -> Float.compare(first.z, second.z);
    return () -> {
      swarm.nextFrame();
      for (int i = 0; i < swarm.reordered(); i++) {
        bySprite[swarm.randomSprite()].z = swarm.randomZ();
      }
      Arrays.sort(order, byZ);
      batch.begin();
      for (Layered next : order) {
        draw(regions[next.sprite % regions.length], next.sprite);
      }
      batch.end();
    };
  }

  private void draw(TextureRegion region, int i) {
    float half = SIDE / 2;
    batch.draw(
        region,
        swarm.x(i) - half,
        swarm.y(i) - half,
        half,
        half,
        SIDE,
        SIDE,
        1,
        1,
        swarm.degrees(i));
  }
}
