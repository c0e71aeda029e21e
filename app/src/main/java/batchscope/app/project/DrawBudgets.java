package batchscope.app.project;

import static java.util.Objects.requireNonNullElse;

import batchscope.renderer.text.Formatting;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.Limits;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The most draw calls that each scene of a project may take. */
public final class DrawBudgets {
  private record Rule(String name, Pattern scenes, int drawCalls) {}

  private final List<Rule> rules = new ArrayList<>();
  private final @Nullable Integer otherwise;

  /** With one budget for all scenes or, for null, none. */
  public DrawBudgets(@Nullable Integer otherwise) {
    this.otherwise = otherwise;
  }

  /** Adds the budgets of a JSON object, whose keys are paths of scenes in which * is any text. */
  public void read(Path file, List<AssetPath> scenes) throws BadFileException {
    try (JsonParser json = new JsonFactory().createParser(Limits.read(file))) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw error(
            file, json.currentTokenLocation(), "expected an object such as {\"ui/Menu.csd\": 12}");
      }
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        if (json.nextToken() != JsonToken.VALUE_NUMBER_INT || json.getIntValue() < 0) {
          throw error(
              file,
              json.currentTokenLocation(),
              "the budget of " + name + " must be a whole number, 0 or more");
        }
        Rule rule = new Rule(name, patternOf(name), json.getIntValue());
        // A renamed scene must not lose its budget unnoticed.
        if (scenes.stream().noneMatch(scene -> matches(rule, scene))) {
          throw error(file, json.currentTokenLocation(), name + " is no scene of the project");
        }
        if (rules.stream().anyMatch(other -> plain(other.name).equals(plain(rule.name)))) {
          throw error(file, json.currentTokenLocation(), name + " has two budgets");
        }
        rules.add(rule);
      }
      if (json.nextToken() != null) {
        throw error(file, json.currentTokenLocation(), "more follows the object of budgets");
      }
    } catch (JsonProcessingException e) {
      throw error(
          file, requireNonNullElse(e.getLocation(), JsonLocation.NA), "this is not valid JSON");
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  /** The budget of the rule that names the scene most closely, whatever their order. */
  public OptionalInt of(AssetPath scene) {
    return rules.stream()
        .filter(rule -> matches(rule, scene))
        .max(
            Comparator.<Rule, Boolean>comparing(rule -> !rule.name.contains("*"))
                .thenComparingInt(rule -> rule.name.length()))
        .map(rule -> OptionalInt.of(rule.drawCalls))
        .orElse(otherwise == null ? OptionalInt.empty() : OptionalInt.of(otherwise));
  }

  /** Why a scene does not pass, if it does not. */
  public Optional<String> failureOf(SceneSummary scene) {
    OptionalInt budget = of(scene.name());
    if (budget.isEmpty()) {
      return Optional.empty();
    }
    if (scene.peakDrawCalls() > budget.getAsInt()) {
      return Optional.of(
          "%s makes %s, over its budget of %d"
              .formatted(
                  scene.name(),
                  Formatting.count(scene.peakDrawCalls(), "draw call"),
                  budget.getAsInt()));
    }
    return scene.gaps().stream()
        .findFirst()
        .map(gap -> "the count of %s is incomplete: %s".formatted(scene.name(), gap.message()));
  }

  private static boolean matches(Rule rule, AssetPath scene) {
    return rule.scenes.matcher(plain(scene.text())).matches();
  }

  private static Pattern patternOf(String name) {
    return Pattern.compile(
        Stream.of(plain(name).split("\\*", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*")));
  }

  /** One file of budgets serves the sources and the published scenes alike. */
  private static String plain(String name) {
    return AssetPath.folded(new AssetPath(name).text()).replaceFirst("\\.cs[db]$", "");
  }

  private static BadFileException error(Path file, JsonLocation place, String reason) {
    return new BadFileException(file, place.getLineNr(), place.getColumnNr(), reason);
  }
}
