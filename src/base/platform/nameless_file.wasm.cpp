#include "base/platform/nameless_file.hpp"

#include <string>

#include "base/platform/host.hpp"

namespace mazebook::base {

NamelessFile::NamelessFile(std::string_view bytes, std::string_view /*name*/)
    : descriptor_(std::stoi(ask_host("keep", {bytes}))) {}

NamelessFile::~NamelessFile() { ask_host("forget", {std::to_string(descriptor_)}); }

std::filesystem::path NamelessFile::path() const { return "/.nameless/" + std::to_string(descriptor_); }

}  // namespace mazebook::base
