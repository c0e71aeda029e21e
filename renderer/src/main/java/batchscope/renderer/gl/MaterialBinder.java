package batchscope.renderer.gl;

import batchscope.renderer.frame.DrawState;
import batchscope.renderer.frame.Frame;
import batchscope.renderer.geometry.Box;
import batchscope.renderer.geometry.DrawMode;
import batchscope.renderer.geometry.Geometry;
import batchscope.renderer.material.BlendFunc;
import batchscope.renderer.material.Material;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Texture;
import batchscope.renderer.material.Uniform;
import java.util.Arrays;
import java.util.Map;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Binds a draw's program, uniforms, textures and blend function. */
final class MaterialBinder {
  /** Units 0 to 3 are {@code CC_Texture0} to {@code CC_Texture3}. */
  private static final int FIRST_USER_UNIT = 4;

  private final Gl gl;
  private final GlStateCache cache;
  private final GpuResources resources;
  private final Matrix4f projection = new Matrix4f();
  private final Matrix4x3f mv = new Matrix4x3f();
  private final Matrix4f product = new Matrix4f();
  private final Matrix3f normal = new Matrix3f();
  private final int[] textures = new int[GlStateCache.TEXTURE_UNITS];
  private int unitsInUse;

  /** The units, as bits, whose texture is a cube map. */
  private int cubeUnits;

  private float time;
  private int styleColor;
  private float alphaThreshold;

  /** The GL texture name for each material number, or 0 until it is first bound. */
  private int[] textureNames = new int[0];

  /** The material last bound in full, or null if its uniforms hold for one draw only. */
  private @Nullable Material bound;

  MaterialBinder(Gl gl, GlStateCache cache, GpuResources resources) {
    this.gl = gl;
    this.cache = cache;
    this.resources = resources;
  }

  /** Begins a frame, whose material numbers mean something new. */
  void load(Frame frame) {
    if (textureNames.length < frame.materialNumbers()) {
      textureNames = new int[2 * frame.materialNumbers()];
    }
    Arrays.fill(textureNames, 0);
  }

  LinkedProgram bind(Frame frame, int draw, DrawState state) {
    Material material = frame.drawMaterial(draw);
    lookUpTextures(material);
    textureNames[frame.drawMaterialNumber(draw)] = textures[0];
    LinkedProgram program = resources.program(material.program());
    setUniforms(program, program.error() != null, frame, draw, state);
    use(program, material.blend());
    bound = program.readsMv() ? null : material;
    return program;
  }

  /**
   * Switches from the bound material to another by changing only texture and blend function.
   * Returns false, having done nothing, if more differs.
   */
  boolean swap(Frame frame, int number) {
    Material next = frame.material(number);
    int texture = textureNames[number];
    if (texture == 0
        || bound == null
        || next.state() != bound.state()
        || next.alphaTexture() != bound.alphaTexture()) {
      return false;
    }
    cache.bindTexture(0, texture);
    cache.blend(next.blend());
    return true;
  }

  LinkedProgram bindAs(Frame frame, int draw, DrawState state, DrawStyle style) {
    Material material = frame.drawMaterial(draw);
    lookUpTextures(material);
    boolean standsIn = resources.program(material.program()).error() != null;
    LinkedProgram program =
        resources.program(style.shading().apply(standsIn ? Programs.WARNING : material.program()));
    styleColor = style.color();
    setUniforms(program, standsIn, frame, draw, state);
    use(program, style.blend());
    return program;
  }

  /** Uploading disturbs the bindings, so every texture is looked up before any is bound. */
  private void lookUpTextures(Material material) {
    textures[0] =
        material.texture() != null && material.texture().storage().isCube()
            ? 0
            : nameOf(material.texture());
    textures[1] = nameOf(material.alphaTexture());
  }

  private void use(LinkedProgram program, BlendFunc blend) {
    cache.useProgram(program.name());
    for (int unit = 0; unit < unitsInUse; unit++) {
      if (((cubeUnits >> unit) & 1) == 0) {
        cache.bindTexture(unit, textures[unit]);
      } else {
        gl.bindCubeMap(unit, textures[unit]);
      }
    }
    cache.blend(blend);
  }

  private void setUniforms(
      LinkedProgram program, boolean standsIn, Frame frame, int draw, DrawState state) {
    int last = frame.drawEnd(draw) - 1;
    frame.setup().projection(state.target(), projection);
    frame.mv(last, mv);
    if (standsIn && frame.isBatched(last)) {
      mv.identity(); // The stand-in applies the MV, which these vertices already have.
    }
    time = frame.setup().time();
    alphaThreshold = state.alphaThreshold();
    cubeUnits = 0;
    unitsInUse = FIRST_USER_UNIT;
    Map<String, Uniform> uniforms = frame.drawUniforms(draw);
    for (int i = 0; i < program.uniforms().size(); i++) {
      UniformSlot slot = program.uniforms().get(i);
      Arrays.fill(slot.next, 0);
      if (slot.name.equals(CoreProfileSource.POINT_GRID)) {
        fillPointGrid(slot.next, frame, last, state);
      } else if (program.isComplete() && !slot.name.startsWith(CoreProfileSource.PREFIX)) {
        fillFromUser(slot, uniforms.get(slot.name));
      } else {
        fill(slot, uniforms.get(slot.name));
      }
    }
    for (int point = 0; point < program.blocks().size(); point++) {
      gl.bindUniformBuffer(
          point,
          uniforms.get(program.blocks().get(point)) instanceof Uniform.Block block
              ? resources.buffer(block)
              : 0);
    }
    cache.useProgram(program.name());
    for (int i = 0; i < program.uniforms().size(); i++) {
      program.uniforms().get(i).send(gl);
    }
  }

  private static void fillPointGrid(float[] size, Frame frame, int command, DrawState state) {
    Geometry geometry = frame.command(command).geometry();
    if (geometry != null && geometry.mode() == DrawMode.POINTS) {
      Box viewport = frame.setup().viewport(state);
      size[0] = viewport.width();
      size[1] = viewport.height();
    }
  }

  private void fill(UniformSlot slot, @Nullable Uniform usersValue) {
    float[] values = slot.next;
    switch (slot.name) {
      case "CC_PMatrix", "CC_MultiViewPMatrix" -> projection.get(values);
      case "CC_MVMatrix" -> mv.get4x4(values);
      case "CC_MVPMatrix", "CC_MultiViewMVPMatrix" -> projection.mul(mv, product).get(values);
      case "CC_NormalMatrix" -> mv.normal(normal).get(values);
      case "CC_Time" -> set(values, time / 10, time, 2 * time, 4 * time);
      case "CC_SinTime" -> set(values, time / 8, time / 4, time / 2, (float) Math.sin(time));
      case "CC_CosTime" -> set(values, time / 8, time / 4, time / 2, (float) Math.cos(time));
      case "CC_Random01" -> set(values, random(1), random(2), random(3), random(4));
      case "CC_Texture1" -> values[0] = 1;
      case "CC_Texture2" -> values[0] = 2;
      case "CC_Texture3" -> values[0] = 3;
      case CoreProfileSource.ALPHA_THRESHOLD -> values[0] = alphaThreshold;
      case DrawStyle.COLOR -> set(values, level(24), level(16), level(8), level(0));
      default -> fillFromUser(slot, usersValue);
    }
  }

  private void fillFromUser(UniformSlot slot, @Nullable Uniform value) {
    if (value instanceof Uniform.Numbers numbers && slot.takes(numbers.values().size())) {
      for (int i = 0; i < numbers.values().size(); i++) {
        slot.next[i] = numbers.values().get(i);
      }
    } else if (slot.isSampler()
        && (value instanceof Uniform.Sampler || slot.isCubeSampler())
        && unitsInUse < textures.length) {
      // A cube sampler needs a unit even without a texture, since two kinds may not share one.
      Texture texture =
          value instanceof Uniform.Sampler sampler
                  && sampler.texture().storage().isCube() == slot.isCubeSampler()
              ? sampler.texture()
              : null;
      cubeUnits |= slot.isCubeSampler() ? 1 << unitsInUse : 0;
      slot.next[0] = unitsInUse;
      textures[unitsInUse++] = nameOf(texture);
    }
  }

  private float level(int shift) {
    return ((styleColor >> shift) & 0xff) / 255f;
  }

  private int nameOf(@Nullable Texture texture) {
    return texture == null ? 0 : resources.texture(texture);
  }

  /** Follows from the time alone, so that a frame looks the same whenever it is replayed. */
  private float random(int channel) {
    long mixed = (Float.floatToIntBits(time) * 4L + channel) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 31)) * 0x9e3779b97f4a7c15L;
    return (mixed >>> 40) / (float) (1 << 24);
  }

  private static void set(float[] values, float x, float y, float z, float w) {
    values[0] = x;
    values[1] = y;
    values[2] = z;
    values[3] = w;
  }
}
