package batchscope.app.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/**
 * A stand-in with the signatures that DriftFX 1.0.0 publishes. It hands out a texture, shows red
 * for any picture up to {@link #WIDEST} and nothing for a wider one, and logs each call in its
 * {@code GLRenderer.CALLS}.
 */
final class PublishedDriftFx extends URLClassLoader {
  static final String PACKAGE = "org.eclipse.fx.drift";
  static final int WIDEST = 8;
  static final String LIBRARY = "not really a library";

  static final Map<String, String> SOURCES =
      Map.of(
          "DriftFXSurface", "class DriftFXSurface extends javafx.scene.layout.Region {}",
          "RenderTarget", "interface RenderTarget {}",
          "PresentationMode", "enum PresentationMode { MAILBOX, QUEUE }",
          "Vec2i",
              "class Vec2i { public final int x, y; public Vec2i(int a, int b) { x = a; y = b; } }",
          "TransferType",
              """
              class TransferType {
                public final String id;
                TransferType(String name) { id = name; }
                public boolean isAvailable() { return id.equals("MainMemory"); }
              }""",
          "StandardTransferTypes",
              """
              class StandardTransferTypes {
                public static final TransferType MainMemory = new TransferType("MainMemory"),
                    NVDXInterop = new TransferType("NVDXInterop"),
                    IOSurface = new TransferType("IOSurface");
              }""",
          "SwapchainConfig",
              """
              class SwapchainConfig {
                final String text;
                final int width;
                public SwapchainConfig(Vec2i size, int images, PresentationMode mode, TransferType type) {
                  width = size.x;
                  text = size.x + "x" + size.y + " " + images + " " + mode + " " + type.id;
                }
              }""",
          "Renderer", "interface Renderer { Swapchain createSwapchain(SwapchainConfig config); }",
          "Swapchain",
              """
              interface Swapchain {
                RenderTarget acquire() throws InterruptedException;
                void present(RenderTarget target);
                void dispose();
              }""",
          "GLRenderer",
              """
              class GLRenderer {
                static final java.util.List<String> CALLS = new java.util.ArrayList<>();
                private GLRenderer() {}
                public static int getGLTextureId(RenderTarget target) { return 1; }
                public static Renderer getRenderer(DriftFXSurface surface) {
                  return config -> {
                    CALLS.add("create " + config.text);
                    return new Swapchain() {
                      public RenderTarget acquire() { CALLS.add("acquire"); return new RenderTarget() {}; }
                      public void present(RenderTarget target) {
                        CALLS.add("present");
                        var red = javafx.scene.layout.Background.fill(javafx.scene.paint.Color.RED);
                        javafx.application.Platform.runLater(() -> surface.setBackground(config.width > %d ? null : red));
                      }
                      public void dispose() { CALLS.add("dispose " + config.text); }
                    };
                  };
                }
              }"""
                  .formatted(WIDEST));

  private PublishedDriftFx(Path classes) throws IOException {
    super(new URL[] {classes.toUri().toURL()}, PublishedDriftFx.class.getClassLoader());
  }

  static PublishedDriftFx compile(Path folder) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
    for (var source : SOURCES.entrySet()) {
      Path file = folder.resolve(source.getKey() + ".java");
      Files.writeString(file, "package " + PACKAGE + "; public " + source.getValue());
      arguments.add(file.toString());
    }
    String loading = "package " + PACKAGE + ".internal; class DriftFX { static boolean once; }";
    arguments.add(Files.writeString(folder.resolve("DriftFX.java"), loading).toString());
    Path natives = Files.createDirectory(folder.resolve("native"));
    Files.writeString(natives.resolve(System.mapLibraryName("driftfx")), LIBRARY);
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, arguments.toArray(String[]::new));
    assertThat(status).isZero();
    return new PublishedDriftFx(folder);
  }

  List<?> calls() throws ReflectiveOperationException {
    var field = loadClass(PACKAGE + ".GLRenderer").getDeclaredField("CALLS");
    field.setAccessible(true);
    return (List<?>) field.get(null);
  }

  @Override
  public URL getResource(String name) {
    return findResource(name);
  }

  /** Prefers the stand-in to the real DriftFX, where that is on the class path. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(PACKAGE)) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }
}
