package batchscope.scenes.asset.particle;

import batchscope.renderer.material.BlendFunc;
import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.asset.image.ImageFiles;
import batchscope.scenes.file.AssetPath;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.FileTrees;
import batchscope.scenes.file.Limits;
import batchscope.scenes.file.output.FileSet;
import batchscope.scenes.file.output.OverwritePolicy;
import batchscope.scenes.file.plist.Plist;
import batchscope.scenes.file.plist.PlistFiles;
import batchscope.scenes.file.plist.PlistPatch;
import batchscope.scenes.property.Property;
import batchscope.scenes.property.PropertyOwner;
import batchscope.scenes.property.PropertyTable;
import batchscope.scenes.property.PropertyValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A particle file that is being edited. Each property's default is what the file held, so resetting
 * one goes back to that, and saving changes only the keys that were edited.
 */
public final class EffectDraft extends PropertyOwner {
  private static final String TEXTURE_NAME = "textureFileName";
  private static final String EMBEDDED_TEXTURE = "textureImageData";

  private final AssetFile file;
  private final byte[] bytes;
  private final Plist keys;
  private final PropertyTable table;

  private EffectDraft(AssetFile file, byte[] bytes, Plist keys, PropertyTable table) {
    this.file = file;
    this.bytes = bytes;
    this.keys = keys;
    this.table = table;
  }

  /** {@code blend} is that of a node which overrides the file's, as each one in a .csd does. */
  public static EffectDraft read(AssetFile file, Assets assets, Optional<BlendFunc> blend)
      throws BadFileException {
    byte[] bytes = Limits.read(file.path());
    Plist keys = PlistFiles.parse(file.path(), bytes);
    ParticleEffect effect = ParticleFiles.read(file.path(), keys);
    String texture = file.sibling(effect.textureFile());
    boolean isLoose =
        !effect.textureFile().isEmpty() && assets.find(texture, ProblemReporter.SILENT) != null;
    PropertyTable table =
        PropertyTable.of(EmitterSetting.TEXTURE)
            .withDefault(EmitterSetting.TEXTURE, isLoose ? texture : "");
    for (EmitterSetting<?> setting : EmitterSetting.ALL) {
      table = setting.addTo(table, keys);
    }
    return new EffectDraft(
        file, bytes, keys, table.withDefault(EmitterSetting.BLEND, blend.orElse(effect.blend())));
  }

  @Override
  public PropertyTable table() {
    return table;
  }

  @Override
  protected void changed(Property<?> property) {}

  public AssetFile file() {
    return file;
  }

  /** The emitter as it will be read from the saved file. */
  public Emitter emitter() {
    try {
      return ParticleFiles.emitterOf(keys.with(changesIn(this)));
    } catch (BadFileException e) {
      throw new IllegalStateException("A setting took a value that no file can hold", e);
    }
  }

  private static Map<String, Object> changesIn(PropertyValues values) {
    Map<String, Object> changes = new LinkedHashMap<>();
    EmitterSetting.ALL.forEach(setting -> setting.listChanges(values, changes::put));
    if (!values.isDefault(EmitterSetting.BLEND)) {
      // The default may be a node's, and the file's other factor then differs too.
      BlendFunc blend = values.stored(EmitterSetting.BLEND);
      changes.put("blendFuncSource", blend.source().glValue());
      changes.put("blendFuncDestination", blend.destination().glValue());
    }
    return changes;
  }

  /**
   * The effect's file, and a copy of its texture beside it where that lies elsewhere. For any
   * thread.
   *
   * @param values this draft's {@link #storedValues}
   */
  public FileSet filesFor(Path target, PropertyValues values, Assets assets)
      throws BadFileException {
    Map<String, Object> changes = changesIn(values);
    FileSet files = new FileSet(FileTrees.folderOf(target));
    String texture = values.stored(EmitterSetting.TEXTURE);
    if (!texture.isEmpty()) {
      AssetFile image = assets.find(texture, ProblemReporter.SILENT);
      if (image == null) {
        throw new BadFileException(target, "its texture " + texture + " does not exist");
      }
      ImageFiles.read(image.path());
      byte[] content = Limits.read(image.path());
      AssetPath name = freeName(new AssetPath(image.key()).fileName(), content, files.folder());
      files.add(name, () -> content, OverwritePolicy.REFUSE);
      if (!name.text().equals(keys.string(TEXTURE_NAME))) {
        changes.put(TEXTURE_NAME, name.text());
      }
      if (!values.isDefault(EmitterSetting.TEXTURE) && keys.has(EMBEDDED_TEXTURE)) {
        changes.put(EMBEDDED_TEXTURE, "");
      }
    }
    files.update(
        target,
        notes -> {
          if (target.equals(file.path())
              && Files.exists(target)
              && !Arrays.equals(bytes, Limits.read(target))) {
            throw new BadFileException(
                target,
                "another program has changed it since it was opened; use Save As to keep both");
          }
          return PlistPatch.apply(file.path(), bytes, changes);
        });
    return files;
  }

  /** The image's own name, or a numbered one where another image has that. */
  private static AssetPath freeName(String wanted, byte[] content, Path folder)
      throws BadFileException {
    String name = wanted;
    for (int number = 2;
        Files.exists(folder.resolve(name))
            && !Arrays.equals(content, Limits.readEvenIfEmpty(folder.resolve(name)));
        number++) {
      name = wanted.replaceFirst("(\\.[^.]*)?$", "_" + number + "$1");
    }
    return new AssetPath(name);
  }
}
