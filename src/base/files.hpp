#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

constexpr std::size_t kMegabyte = std::size_t{1} << 20;
constexpr std::size_t kLargestPictureFile = 100 * kMegabyte;
constexpr std::size_t kLargestFontFile = 100 * kMegabyte;
constexpr std::size_t kLargestPdf = 2000 * kMegabyte;

/// Throws an InputError if the file is missing, unreadable or larger than `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Absolute, with links followed as far as it exists.
std::filesystem::path resolved(const std::filesystem::path& path);

/// Whether two paths lead to one file, which need not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Throws what `write_files` would for a file that may not or cannot be written there, so that no work is wasted.
void require_writable(const std::filesystem::path& output, const std::vector<std::filesystem::path>& inputs);

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Writes all of the files, or leaves what was there: each is written under another name first, then all are renamed.
/// Missing folders are made. Throws an InputError if an output is one of `inputs`, and a std::system_error if the
/// system fails.
void write_files(const std::vector<OutputFile>& files, const std::vector<std::filesystem::path>& inputs = {});

}  // namespace mazebook::base
