/** The node tree that feeds the renderer, with its assets and file formats. */
module batchscope.scenes {
  requires transitive batchscope.renderer;
  requires com.dd.plist;
  requires com.fasterxml.jackson.core;
  requires com.twelvemonkeys.imageio.jpeg;
  requires com.twelvemonkeys.imageio.tiff;
  requires com.twelvemonkeys.imageio.webp;
  requires flatbuffers.java;
  requires java.desktop;
  requires java.xml;

  // Found as services, which jlink would leave out: users' encodings, and the samples in this jar.
  requires jdk.charsets;
  requires jdk.zipfs;

  exports batchscope.scenes.asset;
  exports batchscope.scenes.atlas;
  exports batchscope.scenes.dependency;
exports batchscope.scenes.device;
  exports batchscope.scenes.edit;
  exports batchscope.scenes.edit.layout;
  exports batchscope.scenes.edit.structure;
  exports batchscope.scenes.file;
  exports batchscope.scenes.font;
  exports batchscope.scenes.format;
  exports batchscope.scenes.image;
  exports batchscope.scenes.json;
  exports batchscope.scenes.map;
  exports batchscope.scenes.node;
  exports batchscope.scenes.optimize;
  exports batchscope.scenes.optimize.change;
  exports batchscope.scenes.optimize.proof;
  exports batchscope.scenes.optimize.rule;
  exports batchscope.scenes.optimize.sheet;
  exports batchscope.scenes.output;
exports batchscope.scenes.particle;
  exports batchscope.scenes.property;
  exports batchscope.scenes.publish;
  exports batchscope.scenes.sample;
  exports batchscope.scenes.saving;
  exports batchscope.scenes.studio;
  exports batchscope.scenes.timeline;
  exports batchscope.scenes.tree;
  exports batchscope.scenes.value;
  exports batchscope.scenes.widget;
}
