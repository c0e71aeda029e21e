package batchscope.scenes.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import batchscope.scenes.file.BadFileException;
import batchscope.scenes.publish.Output.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides what may be written into a folder. An input is never replaced, and a file that the
 * folder's {@link Ledger} does not list is the user's own, and never lost.
 */
public final class Delivery {
  /** Where publishing keeps the user's files that it replaces. */
  static final String REPLACED = ".batchscope-replaced";

  private final Path folder;
  private final Set<Path> inputs = new HashSet<>();
  private final Ledger ledger;
  private final Installation installation;
  private final List<String> kept = new ArrayList<>();

  /** The folder that is being published from, or null if none of the user's files may go. */
  private final @Nullable Path resources;

  private Delivery(Installation installation, Collection<Path> inputs, @Nullable Path resources)
      throws IOException {
    this.installation = installation;
    this.resources = resources == null ? null : Installation.real(resources);
    folder = installation.folder();
    ledger = new Ledger(folder);
    for (Path input : inputs) {
      this.inputs.add(Installation.real(input));
    }
  }

  /**
   * Copies files as one change, unless one of the user's own is in the way.
   *
   * @param files the sources, by their path in {@code folder}
   * @param inputs files that must stay as they are, whoever wrote them
   */
  public static void deliver(
      Map<String, Path> files, Collection<Path> inputs, Path folder, Progress progress)
      throws BadFileException {
    List<Map.Entry<String, Output>> outputs = new ArrayList<>();
    files.forEach((name, file) -> outputs.add(Map.entry(name, Output.copyOf(Role.ASSET, file))));
    write(outputs, inputs, null, folder, progress);
  }

  /** Returns the names of the user's files that were replaced, and kept in {@link #REPLACED}. */
  static List<String> publish(Manifest manifest, Path folder, Progress progress)
      throws BadFileException {
    return write(manifest.outputs(), manifest.inputs(), manifest.resources(), folder, progress);
  }

  private static List<String> write(
      List<Map.Entry<String, Output>> outputs,
      Collection<Path> inputs,
      @Nullable Path resources,
      Path folder,
      Progress progress)
      throws BadFileException {
    try (Installation installation = new Installation(folder)) {
      installation.begin();
      Delivery delivery = new Delivery(installation, inputs, resources);
      for (int i = 0; i < outputs.size(); i++) {
        progress.step("Writing " + outputs.get(i).getKey(), i, outputs.size());
        delivery.add(outputs.get(i).getKey(), outputs.get(i).getValue());
      }
      delivery.addLedger();
      installation.commit();
      return delivery.kept;
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    } catch (InvalidPathException e) {
      throw new BadFileException(folder, "no file can be named " + e.getInput() + " here");
    }
  }

  private void add(String name, Output output) throws IOException {
    Path target = folder.resolve(name);
    if (Files.isDirectory(target)) {
      throw new BadFileException(target, "a folder is in the way of the file to write");
    }
    byte[] present = Files.exists(target) ? Output.read(target) : null;
    // A second spelling of a name among the sources would hide the first from other scenes.
    boolean inPlace = output.source() != null && folder.equals(resources);
    if (inPlace || (present != null && output.role() == Role.STAND_IN)) {
      return;
    }
    byte[] bytes = output.content().bytes();
    if (Arrays.equals(present, bytes)) {
      return;
    }
    if (output.role() != Role.CHOSEN) {
      if (present != null) {
        makeWay(name, present, output.role());
      }
      ledger.note(name, bytes);
    }
    installation.stage(target, bytes);
  }

  private void makeWay(String name, byte[] present, Role role) throws IOException {
    Path target = folder.resolve(name);
    Path real = target.toRealPath();
    if (!ledger.lists(name, present)) {
      if (resources == null) {
        throw new BadFileException(
            target,
            "this was not written here by Batchscope, or has been changed since; choose another folder");
      }
      if (real.startsWith(resources) && role != Role.SCENE) {
        throw new BadFileException(
            target,
            "publishing would replace this source file; choose a folder outside " + resources);
      }
      keep(name, present);
    }
    if (inputs.contains(real)) {
      throw new BadFileException(target, "this is part of the input; choose another folder");
    }
  }

  private void keep(String name, byte[] content) throws IOException {
    Path copy = folder.resolve(REPLACED).resolve(name);
    for (int number = 2; Files.exists(copy, NOFOLLOW_LINKS); number++) {
      copy = folder.resolve(REPLACED).resolve(name + "." + number);
    }
    installation.stage(copy, content);
    kept.add(name);
  }

  private void addLedger() throws IOException {
    if (!ledger.isEmpty()) {
      add(Ledger.NAME, new Output(Role.CHOSEN, null, ledger::bytes));
    }
  }
}
