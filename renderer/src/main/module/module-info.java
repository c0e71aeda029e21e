/** The Cocos2d-x command renderer on LWJGL: commands, batching, OpenGL and captures. */
module batchscope.renderer {
  requires transitive org.joml;
  requires transitive org.jspecify;
  requires org.lwjgl;
  requires org.lwjgl.egl;
  requires org.lwjgl.natives;
  requires org.lwjgl.opengl;
  requires org.lwjgl.opengl.natives;
  requires org.lz4.java;

  exports batchscope.renderer.capture;
  exports batchscope.renderer.command;
  exports batchscope.renderer.context;
  exports batchscope.renderer.file;
  exports batchscope.renderer.frame;
  exports batchscope.renderer.geometry;
  exports batchscope.renderer.gl;
  exports batchscope.renderer.material;
  exports batchscope.renderer.measure;
  exports batchscope.renderer.problem;
  exports batchscope.renderer.progress;
  exports batchscope.renderer.text;
}
