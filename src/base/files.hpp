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

/// Bytes for a library or a child program that reads by path alone. Nothing is left on disk, however the program ends.
class NamelessFile {
 public:
  explicit NamelessFile(std::string_view bytes);
  NamelessFile(const NamelessFile&) = delete;
  ~NamelessFile();

  [[nodiscard]] std::filesystem::path path() const;

 private:
  int descriptor_;
};

struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};

/// Writes all of the files, or leaves what was there: each is written under another name first, then all are renamed.
/// Missing folders are made. Throws an InputError if an output is one of `inputs`, and a std::system_error if the
/// system fails.
void write_files(const std::vector<OutputFile>& files, const std::vector<std::filesystem::path>& inputs = {});

/// Makes Ctrl-C, SIGTERM and SIGHUP wait for `write_files` to finish or tidy up before they end the program.
void defer_signals_while_writing();

}  // namespace mazebook::base
