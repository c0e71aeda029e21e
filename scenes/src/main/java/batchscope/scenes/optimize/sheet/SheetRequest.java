package batchscope.scenes.optimize.sheet;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.format.dependency.AssetReference;
import batchscope.scenes.project.code.GameCode;
import java.util.List;

/**
 * What sheets are planned with.
 *
 * @param listed what the project publishes besides what its scenes name
 * @param stem what new sheets are named after
 * @param allowance the bytes by which texture memory may grow
 * @param spareBytes the texels, as bytes, that may be published twice on top of that
 * @param keepsEveryFile whether every packed image is published as a file too
 * @param unifiesBlends whether a sprite may fade differently afterwards
 */
public record SheetRequest(
    Assets assets,
    List<AssetReference> listed,
    GameCode code,
    String stem,
    int maxSide,
    long allowance,
    long spareBytes,
    boolean keepsEveryFile,
    boolean unifiesBlends) {}
