// The programs of a frame, as GL describes them, and the values of their uniforms at each draw.
#pragma once

#include "gl_read_back.h"

namespace batchscope {
namespace detail {

struct Variable {
  std::string name;
  GLenum type;
  GLint size;
  std::vector<GLint> locations;  // A uniform has one for each element.
};

struct Program {
  int index;
  GLuint name;
  std::vector<Variable> attributes;
  std::vector<Variable> uniforms;
};

inline int columnsOf(GLenum type) {
  return type >= GL_FLOAT_MAT2 && type <= GL_FLOAT_MAT4 ? 2 + static_cast<int>(type - GL_FLOAT_MAT2)
                                                        : 1;
}

inline bool holdsFloats(GLenum type) {
  return type == GL_FLOAT || (type >= GL_FLOAT_VEC2 && type <= GL_FLOAT_VEC4) ||
         columnsOf(type) > 1;
}

inline int componentsOf(GLenum type) {
  for (const GLenum pair : {GL_FLOAT_VEC2, GL_INT_VEC2, GL_BOOL_VEC2}) {
    if (type >= pair && type <= pair + 2) return 2 + static_cast<int>(type - pair);
  }
  return columnsOf(type) * columnsOf(type);
}

inline GLint getProgramParameter(GLuint program, GLenum name) {
  GLint value = 0;
  glGetProgramiv(program, name, &value);
  return value;
}

// Takes GL's function for the active attributes, or the one for the uniforms.
template <class Query>
Variable activeVariable(Query query, GLuint program, GLint index) {
  char name[256] = {};
  Variable variable{};
  query(program, static_cast<GLuint>(index), sizeof name, nullptr, &variable.size, &variable.type,
        name);
  variable.name = name;
  const size_t length = variable.name.size();
  if (length > 3 && variable.name.compare(length - 3, 3, "[0]") == 0) {
    variable.name.resize(length - 3);
  }
  return variable;
}

inline Map describeVariable(const Variable& variable) {
  return Map().put("name", variable.name).put("type", variable.type).put("size", variable.size);
}

inline List describeUniforms(const Program& program) {
  List list;
  for (const Variable& uniform : program.uniforms) {
    List values;
    for (const GLint location : uniform.locations) {
      GLfloat floats[16] = {};
      GLint ints[16] = {};
      const bool isFloat = holdsFloats(uniform.type);
      if (isFloat) glGetUniformfv(program.name, location, floats);
      if (!isFloat) glGetUniformiv(program.name, location, ints);
      for (int i = 0; i < componentsOf(uniform.type); ++i) {
        isFloat ? values.add(floats[i]) : values.add(ints[i]);
      }
    }
    list.add(describeVariable(uniform).put("values", values));
  }
  return list;
}

#ifdef BATCHSCOPE_GL3

inline List describeBlockMembers(GLuint program, GLint block) {
  List members;
  for (GLint i = 0; i < getProgramParameter(program, GL_ACTIVE_UNIFORMS); ++i) {
    const auto get = [program, i](GLenum name) {
      const auto uniform = static_cast<GLuint>(i);
      GLint value = 0;
      glGetActiveUniformsiv(program, 1, &uniform, name, &value);
      return value;
    };
    if (get(GL_UNIFORM_BLOCK_INDEX) != block) continue;
    members.add(describeVariable(activeVariable(glGetActiveUniform, program, i))
                    .put("offset", get(GL_UNIFORM_OFFSET)));
  }
  return members;
}

inline List describeBlocks(GLuint program, ReadBack& readBack) {
  List blocks;
  for (GLint i = 0; i < getProgramParameter(program, GL_ACTIVE_UNIFORM_BLOCKS); ++i) {
    const auto block = static_cast<GLuint>(i);
    char name[256] = {};
    GLint binding = 0;
    GLint size = 0;
    GLint buffer = 0;
    GLint start = 0;
    glGetActiveUniformBlockName(program, block, sizeof name, nullptr, name);
    glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_BINDING, &binding);
    glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_DATA_SIZE, &size);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, static_cast<GLuint>(binding), &buffer);
    glGetIntegeri_v(GL_UNIFORM_BUFFER_START, static_cast<GLuint>(binding), &start);
    if (buffer == 0) continue;
    const std::string bytes = readBack.bytesOf(
        static_cast<GLuint>(buffer), static_cast<size_t>(start), static_cast<size_t>(size));
    blocks.add(Map()
                   .put("name", name)
                   .put("bytes", Bytes{bytes})
                   .put("members", describeBlockMembers(program, i)));
  }
  return blocks;
}

#else

inline List describeBlocks(GLuint /*program*/, ReadBack& /*readBack*/) { return {}; }

#endif

class Programs {
 public:
  const List& described() const { return described_; }
  bool lackSource() const { return lackSource_; }

  const Program& named(GLuint name, const char* label) {
    const auto known = programs_.find(name);
    if (known != programs_.end()) return known->second;
    Program& program = programs_[name];
    program = {described_.size(), name, attributesOf(name), uniformsOf(name)};
    Map out;
    out.put("name", name)
        .put("vertex", sourceOf(name, GL_VERTEX_SHADER))
        .put("fragment", sourceOf(name, GL_FRAGMENT_SHADER));
    out.put("label", *label != 0 ? label : cachedLabelOf(name));
    described_.add(out);
    return program;
  }

 private:
  static std::vector<Variable> attributesOf(GLuint program) {
    std::vector<Variable> attributes;
    for (GLint i = 0; i < getProgramParameter(program, GL_ACTIVE_ATTRIBUTES); ++i) {
      Variable attribute = activeVariable(glGetActiveAttrib, program, i);
      const GLint first = glGetAttribLocation(program, attribute.name.c_str());
      if (first < 0) continue;
      for (int column = 0; column < columnsOf(attribute.type); ++column) {
        attribute.locations.push_back(first + column);
      }
      attributes.push_back(attribute);
    }
    return attributes;
  }

  // The members of blocks have no location, and are left out.
  static std::vector<Variable> uniformsOf(GLuint program) {
    std::vector<Variable> uniforms;
    for (GLint i = 0; i < getProgramParameter(program, GL_ACTIVE_UNIFORMS); ++i) {
      Variable uniform = activeVariable(glGetActiveUniform, program, i);
      for (GLint element = 0; element < uniform.size; ++element) {
        const std::string name = uniform.name + (element == 0 ? "" : "[" + decimal(element) + "]");
        const GLint location = glGetUniformLocation(program, name.c_str());
        if (location < 0) break;
        uniform.locations.push_back(location);
      }
      uniform.size = static_cast<GLint>(uniform.locations.size());
      if (uniform.size > 0) uniforms.push_back(uniform);
    }
    return uniforms;
  }

  // The engines delete their shaders but leave them attached, so GL still has the source.
  std::string sourceOf(GLuint program, GLint stage) {
    GLuint shaders[8] = {};
    GLsizei count = 0;
    glGetAttachedShaders(program, 8, &count, shaders);
    for (GLsizei i = 0; i < count; ++i) {
      GLint type = 0;
      GLint length = 0;
      glGetShaderiv(shaders[i], GL_SHADER_TYPE, &type);
      glGetShaderiv(shaders[i], GL_SHADER_SOURCE_LENGTH, &length);
      if (type != stage || length <= 0) continue;
      std::string source(static_cast<size_t>(length), '\0');
      glGetShaderSource(shaders[i], length, &length, &source[0]);
      return source.substr(0, static_cast<size_t>(length));
    }
    lackSource_ = true;
    return "";
  }

  static const char* cachedLabelOf(GLuint name) {
#ifndef BATCHSCOPE_BACKEND
    // The cache cannot be listed, so it is asked for the programs that 2D games use.
    for (const char* key :
         {"ShaderPositionTextureColor_noMVP", "ShaderPositionTextureColor", "ShaderPositionColor",
          "ShaderPositionColor_noMVP", "ShaderPositionTexture", "ShaderPosition_uColor",
          "ShaderPositionTextureColorAlphaTest_NoMV", "ShaderPositionLengthTextureColor",
          "ShaderPositionColorTexAsPointsize", "ShaderUIGrayScale", "ShaderLabelNormal",
          "ShaderLabelOutline", "ShaderLabelDFNormal", "ShaderLabelDFGlow"}) {
      const auto* program = cc::GLProgramCache::getInstance()->getGLProgram(key);
      if (program && program->getProgram() == name) return key;
    }
#endif
    static_cast<void>(name);
    return "";
  }

  std::map<GLuint, Program> programs_;
  List described_;
  bool lackSource_ = false;
};

}  // namespace detail
}  // namespace batchscope
