package batchscope.scenes.format.csd;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.node.studio.NestedSceneReader;
import org.jspecify.annotations.Nullable;

/** Reads nested scenes from a {@code .csd} or, among published files, a {@code .csb}. */
public final class NestedCsdReader implements NestedSceneReader {
  private static final Assets.Loader<Template> TEMPLATE =
      (file, assets, reporter) -> {
        XmlElement document = assets.require(Csb.DOCUMENT, file);
        NestingLimits.require(file.path(), document, assets);
        CsdContent.read(document, assets).report(file.key(), node -> reporter);
        Csb.checkBuildId(file, reporter);
        return new Template(
            file, Csb.listedSheets(file.path()), () -> instantiate(document, assets));
      };

  @Override
  public @Nullable Template load(String reference, Assets assets, ProblemReporter reporter) {
    return assets.load(TEMPLATE, Csb.sourceOrPublished(reference, assets), reporter);
  }

  private static Instance instantiate(XmlElement document, Assets assets) {
    try {
      CsdContent content = CsdContent.read(document, assets);
      return new Instance(content.root(), content.size(), content.timeline(), content.nodes());
    } catch (BadFileException e) {
      throw new IllegalStateException("this document has been read before", e);
    }
  }
}
