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

  // What a game needs to open, build, change and save a scene. The editor and optimiser are internal.
  exports batchscope.scenes.asset;
  exports batchscope.scenes.asset.font;
  exports batchscope.scenes.asset.map;
  exports batchscope.scenes.file;
  exports batchscope.scenes.format;
  exports batchscope.scenes.node;
  exports batchscope.scenes.node.armature;
  exports batchscope.scenes.node.studio;
  exports batchscope.scenes.node.widget;
  exports batchscope.scenes.property;
  exports batchscope.scenes.saving;
  exports batchscope.scenes.tree;
  exports batchscope.scenes.tree.playback;
  exports batchscope.scenes.tree.timeline;
  exports batchscope.scenes.value;

  uses batchscope.scenes.node.studio.NestedSceneReader;

  provides batchscope.scenes.node.studio.NestedSceneReader with
      batchscope.scenes.format.csd.NestedCsdReader;
}
