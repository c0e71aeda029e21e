package batchscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import batchscope.scenes.format.SceneFormat;
import batchscope.scenes.node.Sprite;
import batchscope.scenes.saving.Capabilities;
import batchscope.scenes.saving.Draft;
import batchscope.scenes.saving.SceneFile;
import batchscope.scenes.tree.Node;
import batchscope.scenes.tree.Scene;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Batchscope itself runs on the class path, so nothing else would notice a forgotten export. */
class ModuleDescriptorsTest {
  private static Set<String> exportsOf(String module) throws IOException {
    return Pattern.compile("^ *exports ([\\w.]+);", Pattern.MULTILINE)
        .matcher(Files.readString(Path.of("..", module, "src/main/module/module-info.java")))
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toSet());
  }

  @Test
  void theRendererExportsEveryPackage() throws IOException {
    JavaClasses renderer =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("batchscope.renderer");

    assertThat(renderer.stream().map(JavaClass::getPackageName).collect(Collectors.toSet()))
        .isEqualTo(exportsOf("renderer"));
  }

  @Test
  void scenesExportEveryTypeThatTheManualsEntryPointsTakeOrGive() throws IOException {
    Set<String> exported = exportsOf("scenes");

    assertThat(
            Stream.of(
                    SceneFile.class,
                    Draft.class,
                    Capabilities.class,
                    SceneFormat.class,
                    Scene.class,
                    Node.class,
                    Sprite.class)
                .flatMap(
                    type ->
                        Stream.concat(
                            Stream.of(type),
                            Stream.of(type.getMethods()).flatMap(ModuleDescriptorsTest::typesOf)))
                .map(Class::getPackageName)
                .filter(name -> name.startsWith("batchscope.scenes")))
        .isNotEmpty()
        .isSubsetOf(exported);
  }

  private static Stream<Class<?>> typesOf(Method method) {
    return Stream.of(
            method.getParameterTypes(),
            method.getExceptionTypes(),
            new Class<?>[] {method.getReturnType()})
        .flatMap(Stream::of);
  }
}
