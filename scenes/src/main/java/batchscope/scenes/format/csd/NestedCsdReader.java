package batchscope.scenes.format.csd;

import batchscope.scenes.asset.Assets;
import batchscope.scenes.asset.ProblemReporter;
import batchscope.scenes.file.BadFileException;
import batchscope.scenes.file.XmlElement;
import batchscope.scenes.format.csb.Csb;
import batchscope.scenes.node.studio.NestedSceneReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads nested scenes from a {@code .csd} or, among published files, a {@code .csb}. */
public final class NestedCsdReader implements NestedSceneReader {
  private static final Assets.Loader<Template> TEMPLATE =
      (file, assets, reporter) -> {
        XmlElement document = assets.require(Csb.DOCUMENT, file);
        NestingLimits.require(file.path(), document, assets);
        CsdContent first = CsdContent.read(document, assets);
        first.report(file.key(), node -> reporter);
        Deque<CsdContent> unused = new ArrayDeque<>(List.of(first));
        Csb.checkBuildId(file, reporter);
        return new Template(
            file,
            Csb.listedSheets(file.path()),
            () -> instanceOf(unused.isEmpty() ? readAgain(document, assets) : unused.remove()));
      };

  @Override
  public @Nullable Template load(String reference, Assets assets, ProblemReporter reporter) {
    return assets.load(TEMPLATE, Csb.sourceOrPublished(reference, assets), reporter);
  }

  private static Instance instanceOf(CsdContent content) {
    return new Instance(content.root(), content.size(), content.timeline(), content.nodes());
  }

  private static CsdContent readAgain(XmlElement document, Assets assets) {
    try {
      return CsdContent.read(document, assets);
    } catch (BadFileException e) {
      throw new IllegalStateException("this document has been read before", e);
    }
  }
}
