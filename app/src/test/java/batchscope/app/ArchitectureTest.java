package batchscope.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String RENDERER = "batchscope.renderer..";
  private static final String SCENES = "batchscope.scenes..";
  private static final String INSPECTOR = "batchscope.inspector..";
  private static final String APP = "batchscope.app..";

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("batchscope");

  @Test
  void theRendererUsesNoOtherModule() {
    forbid(RENDERER, SCENES, INSPECTOR, APP);
  }

  @Test
  void scenesUseOnlyTheRenderer() {
    forbid(SCENES, INSPECTOR, APP);
  }

  @Test
  void theInspectorUsesOnlyTheRendererSoThatItServesAnyCapture() {
    forbid(INSPECTOR, SCENES, APP);
  }

  @Test
  void librariesAndAnalysisNeedNoJavaFx() {
    forbid(RENDERER, "javafx..");
    forbid(SCENES, "javafx..");
    forbid("batchscope.inspector.analysis..", "javafx..");
  }

  @Test
  void scenesNeedNoOpenGlOutsideTheOptimiser() {
    noClasses()
        .that()
        .resideInAPackage(SCENES)
        .and()
        .resideOutsideOfPackage("batchscope.scenes.optimize..")
        .should()
        .transitivelyDependOnClassesThat()
        .resideInAnyPackage(
            "org.lwjgl..", "batchscope.renderer.gl..", "batchscope.renderer.context..")
        .check(PRODUCT);
  }

  @Test
  void theJobsOfScenesDoNotDependOnEachOtherInCircles() {
    slices().matching("batchscope.scenes.(*)..").should().beFreeOfCycles().check(PRODUCT);
    forbid("batchscope.scenes.edit..", "batchscope.scenes.saving..");
    forbid("batchscope.scenes.saving..", "batchscope.scenes.sample..");
  }

  @Test
  void noTwoTopLevelClassesShareAName() {
    assertThat(
            PRODUCT.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void packagesAreFreeOfCycles() {
    slices().matching("batchscope.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void packagesAreNamedForWhatTheyHold() {
    classes().should().resideOutsideOfPackages("..util..", "..utils..", "..impl..").check(PRODUCT);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .filteredOn(each -> !each.isAnnotatedWith(NullMarked.class))
        .map(each -> each.getName())
        .isEmpty();
  }

  private static void forbid(String user, String... used) {
    noClasses()
        .that()
        .resideInAPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .check(PRODUCT);
  }
}
