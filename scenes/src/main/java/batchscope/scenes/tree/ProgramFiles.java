package batchscope.scenes.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import batchscope.renderer.material.Program;
import batchscope.renderer.material.ProgramState;
import batchscope.renderer.material.Programs;
import batchscope.renderer.material.Shader;
import batchscope.renderer.material.Uniform;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.OutputTarget;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.Struct;
import batchscope.scenes.property.ValueTypes;
import batchscope.scenes.value.UniformValue;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An entry of {@link Scene#PROGRAMS}, and the program that it stands for. */
public final class ProgramFiles {
  public static final Property<String> FRAGMENT =
      Property.of(
              "fragment", ValueTypes.file(AssetKind.FRAGMENT_SHADER), "", "The fragment shader.")
          .required();
  public static final Property<String> VERTEX =
      Property.of(
          "vertex",
          ValueTypes.file(AssetKind.VERTEX_SHADER),
          "",
          "The vertex shader; else the Sprite's.");
  public static final Property<Map<String, UniformValue>> UNIFORMS =
      Property.of(
          "uniforms",
          ValueTypes.map(ValueTypes.UNIFORM),
          Map.of(),
          "Values for the state that nodes without uniforms of their own share.");

  public static final PropertyTable FIELDS = PropertyTable.of(FRAGMENT, VERTEX, UNIFORMS);

  private static final Assets.Loader<Shader> SHADER = ProgramFiles::loadShader;
  private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

  private record Key(String name, Struct files) {}

  private ProgramFiles() {}

  public static boolean hasMain(String source) {
    return MAIN.matcher(source).find();
  }

  /** A capture holds a shader's source, so not just any file may pass for one. */
  private static Shader loadShader(AssetFile file, Assets assets, ProblemReporter reporter)
      throws BadFileException {
    String source = new String(Limits.read(file.path()), UTF_8).replace("\ufeff", "");
    if (!hasMain(source) && assets.isForeign(file)) {
      throw new BadFileException(file.path(), "it has no main function");
    }
    return new Shader(file.portableName(), source);
  }

  /** Writes a shader's file, which must still hold one of the {@code known} sources. */
  public static void replaceSource(Path file, List<String> known, String source)
      throws BadFileException {
    byte[] bytes = Limits.readEvenIfEmpty(file);
    String present = new String(bytes, UTF_8);
    if (!Arrays.equals(present.getBytes(UTF_8), bytes)) {
      throw new BadFileException(file, "it is not in UTF-8, so saving would damage its comments");
    }
    if (!known.contains(present.replace("\ufeff", ""))) {
      throw new BadFileException(file, "another program has changed it");
    }
    OutputTarget.write(file, source.getBytes(UTF_8));
  }

  /** The program, or null after reporting that a shader is missing. */
  public static @Nullable Program load(
      String name, Struct files, Assets assets, ProblemReporter reporter) {
    Shader fragment = assets.load(SHADER, files.get(FRAGMENT), reporter);
    Shader vertex =
        files.get(VERTEX).isEmpty()
            ? Programs.BATCHED_VERTEX
            : assets.load(SHADER, files.get(VERTEX), reporter);
    if (fragment == null || vertex == null) {
      return null;
    }
    Program program =
        assets.shared(new Key(name, files), reporter, notes -> new Program(name, vertex, fragment));
    setUniforms(program.sharedState(), files.get(UNIFORMS), assets, reporter);
    return program;
  }

  public static void setUniforms(
      ProgramState state,
      Map<String, UniformValue> values,
      Assets assets,
      ProblemReporter reporter) {
    values.forEach(
        (name, value) -> {
          if (value instanceof UniformValue.Numbers numbers) {
            state.set(name, new Uniform.Numbers(numbers.values()));
          } else if (value instanceof UniformValue.Image image) {
            state.set(
                name, new Uniform.Sampler(assets.images().image(image.path(), reporter).texture()));
          }
        });
  }
}
