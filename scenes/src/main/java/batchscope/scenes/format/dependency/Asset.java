package batchscope.scenes.format.dependency;

import batchscope.scenes.asset.AssetFile;
import batchscope.scenes.file.AssetKind;
import batchscope.scenes.file.AssetPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file in an {@link AssetGraph}.
 *
 * @param name the path that the game asks for
 * @param location where it is or, if it is missing, where it should be. This has the letter case of
 *     the disk, and may have another extension than the name, as a marked sheet's list has.
 * @param file null if it is missing
 * @param parts the files that it names in turn
 * @param fault why its parts could not be read, if they could not
 */
public record Asset(
    AssetKind kind,
    AssetPath name,
    AssetPath location,
    @Nullable AssetFile file,
    List<AssetReference> parts,
    @Nullable String fault) {}
