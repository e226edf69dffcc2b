#pragma once

#include <filesystem>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

/// Bytes for a library or a child program that reads by path alone. Nothing is left on disk, however the program ends.
class NamelessFile {
 public:
  /// Throws a std::system_error, with `name` for what the bytes are, if the system will not hold them.
  NamelessFile(std::string_view bytes, std::string_view name);
  NamelessFile(const NamelessFile&) = delete;
  ~NamelessFile();

  [[nodiscard]] std::filesystem::path path() const;

 private:
  int descriptor_;
};

}  // namespace mazebook::base
