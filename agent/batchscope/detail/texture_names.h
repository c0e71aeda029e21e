// What the engine knows of its textures, which GL does not.
#pragma once

#include <map>

#include "engine.h"

namespace batchscope {
namespace detail {

class TextureNames {
 public:
  TextureNames() : searchPaths_(cc::FileUtils::getInstance()->getSearchPaths()) {
    for (const auto& cached : director().getTextureCache()->*&OpenTextureCache::_textures) {
      add(*cached.second, cached.first);
    }
  }

  // Returns the texture's key, which is the first one that it was given.
  const std::string& add(cc::Texture2D& texture, const std::string& path) {
    Entry& entry = entries_[handleOf(texture)];
    entry.texture = &texture;
    if (entry.key.empty()) entry.key = withoutRoot(path);
    return entry.key;
  }

  // Returns null for a texture that is neither in the cache nor shown by a node.
  cc::Texture2D* describe(TextureHandle handle, Map& out) const {
    const auto entry = entries_.find(handle);
    if (entry == entries_.end()) return nullptr;
    if (!entry->second.key.empty()) out.put("key", entry->second.key);
    out.put("premultiplied", entry->second.texture->hasPremultipliedAlpha());
    return entry->second.texture;
  }

 private:
  struct Entry {
    cc::Texture2D* texture;
    std::string key;
  };

  // Captures are passed around, so they must not hold the folders of this machine.
  std::string withoutRoot(const std::string& path) const {
    size_t root = std::string::npos;
    for (const std::string& folder : searchPaths_) {
      if (!folder.empty() && path.compare(0, folder.size(), folder) == 0) {
        root = std::min(root, folder.size());
      }
    }
    const std::string rest = root == std::string::npos ? path : path.substr(root);
    const bool absolute = !rest.empty() && cc::FileUtils::getInstance()->isAbsolutePath(rest);
    return absolute ? fileNameOf(rest) : rest;
  }

  std::vector<std::string> searchPaths_;
  std::map<TextureHandle, Entry> entries_;
};

}  // namespace detail
}  // namespace batchscope
