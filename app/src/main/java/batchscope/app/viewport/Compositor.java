package batchscope.app.viewport;

import static org.lwjgl.opengl.GL33C.*;

import batchscope.app.surface.Surface;
import batchscope.inspector.control.ViewTransform;
import batchscope.renderer.gl.RenderTarget;
import javafx.scene.paint.Color;

/** Copies a picture's texture to a surface, panned and zoomed, over the viewport's backdrop. */
final class Compositor {
  private static final String VERTEX =
      """
      #version 330 core
      void main() {
        gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
      }
      """;

  private static final String FRAGMENT =
      """
      #version 330 core
      uniform sampler2D picture;
      uniform vec2 corner;   // the picture's bottom left, in device pixels from the top left
      uniform vec2 rows;     // turns gl_FragCoord.y into a distance from the top
      uniform bool flipped;  // whether the picture has its top row first
      uniform float zoom;    // device pixels to a texel
      uniform int taps;      // samples each way, to average what one device pixel covers
      uniform float checker; // the side of a square behind transparent texels; 0 if opaque
      uniform vec3 backdrop;
      out vec4 colour;

      void main() {
        vec2 size = vec2(textureSize(picture, 0));
        vec2 device = vec2(gl_FragCoord.x - corner.x, corner.y - (rows.x + rows.y * gl_FragCoord.y));
        vec2 texel = device / zoom;
        if (any(lessThan(texel, vec2(0))) || any(greaterThanEqual(texel, size))) {
          colour = vec4(backdrop, 1);
          return;
        }
        // Texels stay square and flat: only a device pixel that straddles two of them blends.
        vec2 seam = round(texel);
        texel = seam + clamp((texel - seam) * max(zoom, 1), -0.5, 0.5);
        if (flipped) texel.y = size.y - texel.y;
        vec4 sum = vec4(0);
        for (int i = 0; i < taps * taps; i++) {
          vec2 offset = (vec2(i % taps, i / taps) + 0.5) / taps - 0.5;
          sum += textureLod(picture, (texel + offset / zoom) / size, 0);
        }
        sum /= taps * taps;
        if (checker > 0) {
          vec2 square = floor(device / checker);
          sum.rgb += (1 - sum.a) * mix(0.45, 0.55, mod(square.x + square.y, 2));
        }
        colour = vec4(sum.rgb, 1);
      }
      """;

  private static final int MOST_TAPS = 4;
  private static final float CHECKER_SIDE = 8;

  private final int program = glCreateProgram();
  private final int vertexArray = glGenVertexArrays();
  private final int sampler = glGenSamplers();

  Compositor() {
    attach(GL_VERTEX_SHADER, VERTEX);
    attach(GL_FRAGMENT_SHADER, FRAGMENT);
    glLinkProgram(program);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw new IllegalStateException(
          "the driver refused the viewport's shader: " + glGetProgramInfoLog(program));
    }
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  private void attach(int stage, String source) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, source);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }

  void draw(RenderTarget source, ViewportRequest picture, Surface.Target target) {
    Surface.Size size = picture.size();
    ViewTransform view = picture.view();
    Color backdrop = picture.backdrop();
    float scale = (float) size.scale();
    float zoom = (float) view.zoom() * scale;
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
    glViewport(0, 0, size.width(), size.height());
    for (int test :
        new int[] {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_CULL_FACE}) {
      glDisable(test);
    }
    glColorMask(true, true, true, true);
    glUseProgram(program);
    glUniform2f(uniform("corner"), (float) view.left() * scale, (float) view.bottom() * scale);
    if (target.topRowFirst()) {
      glUniform2f(uniform("rows"), 0, 1);
    } else {
      glUniform2f(uniform("rows"), size.height(), -1);
    }
    glUniform1f(uniform("zoom"), zoom);
    // One bilinear tap averages two texels each way.
    glUniform1i(uniform("taps"), Math.min(MOST_TAPS, (int) Math.ceil(0.5 / zoom)));
    glUniform1f(uniform("checker"), picture.target() == null ? 0 : CHECKER_SIDE * scale);
    glUniform3f(
        uniform("backdrop"),
        (float) backdrop.getRed(),
        (float) backdrop.getGreen(),
        (float) backdrop.getBlue());
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(uniform("flipped"), source.topRowFirst() ? 1 : 0);
    glBindTexture(GL_TEXTURE_2D, source.colorTexture());
    glBindSampler(0, sampler);
    glBindVertexArray(vertexArray);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindSampler(0, 0);
  }

  private int uniform(String name) {
    return glGetUniformLocation(program, name);
  }
}
