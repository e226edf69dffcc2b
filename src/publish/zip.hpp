#pragma once

#include "base/files.hpp"

namespace mazebook::publish {

/// The same files give the same bytes, whenever and wherever they are packed.
std::string zipped(const std::vector<OutputFile>& files);

struct ZipLimits {
  std::size_t files = 0;
  std::size_t bytes = 0;  ///< Of all of them, unpacked.
};

/// The files in a zip, without its folders. Throws an InputError if it is damaged, or says that it is past a limit.
std::vector<OutputFile> unzipped(const std::string& name, std::string_view bytes, ZipLimits limits);

}  // namespace mazebook::publish
