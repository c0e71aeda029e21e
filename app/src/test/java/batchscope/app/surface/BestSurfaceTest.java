package batchscope.app.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL33C.*;
import static org.testfx.util.WaitForAsyncUtils.asyncFx;

import batchscope.renderer.context.GlContext;
import batchscope.scenes.file.TemporaryFolders;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class BestSurfaceTest {
  private static PublishedDriftFx published;
  private static final List<String> librariesLoaded = new ArrayList<>();
  private GlContext context;

  @BeforeAll
  static void compileStandIn(@TempDir Path folder) throws Exception {
    FxToolkit.registerPrimaryStage();
    published = PublishedDriftFx.compile(folder);
    DriftFxLibrary.load(published, librariesLoaded::add);
  }

  @BeforeEach
  void openContext() throws Exception {
    context = GlContext.create();
    published.calls().clear();
  }

  @AfterEach
  void closeContext() {
    context.close();
  }

  @Test
  void drivesDriftFxThroughItsPublishedSignatures() throws Exception {
    makeTheTextureThatItHandsOut();
    try (BestSurface surface = asyncFx(() -> new BestSurface(published, true)).get()) {
      for (int width : new int[] {4, 4, 8}) {
        fillRed(surface, new Surface.Size(width, 2, 1));
      }
      assertThat(choiceOf(surface)).isEqualTo("DriftFX (MainMemory transfer)");
    }
    assertThat(published.calls())
        .isEqualTo(
            List.of(
                "create 4x2 2 MAILBOX MainMemory",
                "acquire",
                "present",
                "acquire",
                "present",
                "create 8x2 2 MAILBOX MainMemory",
                "acquire",
                "present",
                "dispose 4x2 2 MAILBOX MainMemory",
                "dispose 8x2 2 MAILBOX MainMemory"));
  }

  @Test
  void fallsBackWhenDriftFxHandsOutNoUsableTexture() throws Exception {
    try (BestSurface surface = asyncFx(() -> new BestSurface(published, true)).get()) {
      fillRed(surface, new Surface.Size(20, 10, 2));

      assertThat(choiceOf(surface)).startsWith("PixelBuffer (DriftFX failed: ");
      Image shown = asyncFx(() -> surface.node().snapshot(null, null)).get();
      assertThat(List.of(shown.getWidth(), shown.getHeight())).containsExactly(10.0, 5.0);
      assertThat(shown.getPixelReader().getColor(5, 2)).isEqualTo(Color.RED);
    }
  }

  @Test
  void fallsBackWhenAPictureSilentlyFailsToArrive() throws Exception {
    makeTheTextureThatItHandsOut();
    Surface.Size tooWide = new Surface.Size(PublishedDriftFx.WIDEST + 1, 2, 1);
    try (BestSurface surface = asyncFx(() -> new BestSurface(published, true)).get()) {
      assertThat(fillRed(surface, new Surface.Size(4, 2, 1))).isTrue();
      assertThat(fillRed(surface, tooWide)).isFalse();
      assertThat(fillRed(surface, tooWide)).isTrue();

      assertThat(choiceOf(surface))
          .isEqualTo("PixelBuffer (DriftFX failed: its picture did not reach the window)");
      Image shown = asyncFx(() -> surface.node().snapshot(null, null)).get();
      assertThat(shown.getPixelReader().getColor(PublishedDriftFx.WIDEST, 1)).isEqualTo(Color.RED);
    }
  }

  @Test
  void loadsTheLibraryOnceFromAFolderThatIsClearedAway() throws Exception {
    DriftFxLibrary.load(published, librariesLoaded::add);

    assertThat(librariesLoaded).hasSize(1);
    Path library = Path.of(librariesLoaded.get(0));
    assertThat(library).hasContent(PublishedDriftFx.LIBRARY);
    TemporaryFolders.delete(library.getParent());
    assertThat(library).doesNotExist();
  }

  @Test
  void saysWhyDriftFxWasPassedOver() throws Exception {
    ClassLoader bare = ClassLoader.getPlatformClassLoader();
    assertThat(choiceOf(asyncFx(() -> new BestSurface(bare, true)).get()))
        .isEqualTo("PixelBuffer (this build has no DriftFX)");
    assertThat(choiceOf(asyncFx(() -> new BestSurface(published, false)).get()))
        .contains("PixelBuffer", "software pipeline");
  }

  @Test
  void theStandInDeclaresOnlyWhatTheRealDriftFxDoes() throws Exception {
    ClassLoader real = getClass().getClassLoader();
    assumeTrue(DriftFxApi.isPresent(real), "needs -Ddriftfx.jar=FILE");
    for (String name : PublishedDriftFx.SOURCES.keySet()) {
      String type = PublishedDriftFx.PACKAGE + "." + name;
      assertThat(signatures(real.loadClass(type)))
          .containsAll(signatures(published.loadClass(type)));
    }
  }

  private static List<String> signatures(Class<?> type) {
    return Stream.<Member[]>of(type.getConstructors(), type.getMethods(), type.getFields())
        .flatMap(Stream::of)
        .filter(member -> member.getDeclaringClass() == type)
        .map(member -> member instanceof Executable code ? code.toGenericString() : "" + member)
        .toList();
  }

  private static void makeTheTextureThatItHandsOut() {
    glBindTexture(GL_TEXTURE_2D, glGenTextures());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 16, 16, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
  }

  private static boolean fillRed(Surface surface, Surface.Size size) throws InterruptedException {
    glBindFramebuffer(GL_FRAMEBUFFER, surface.acquire(size).framebuffer());
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return surface.present();
  }

  private static String choiceOf(BestSurface surface) throws Exception {
    return asyncFx(() -> surface.choice().get().toString()).get();
  }
}
