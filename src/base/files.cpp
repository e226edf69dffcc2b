#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <forward_list>
#include <system_error>

#include "base/diagnostic.hpp"
#include "base/platform/signals.hpp"

namespace mazebook::base {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

[[noreturn]] void fail_to_write(const fs::path& path, int code = errno) {
  throw std::system_error(code, std::generic_category(), fmt::format("cannot write {}", path.string()));
}

/// A file's bytes under a hidden name beside it. Unless they are committed they are removed, with any folder made for
/// them.
class StagedFile {
 public:
  // Renaming over a link would replace the link, and not the file that the user means.
  explicit StagedFile(const fs::path& path) : shown_(path), target_(resolved(path)) {}
  StagedFile(const StagedFile&) = delete;
  ~StagedFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
    for (const fs::path& made : new_folders_) rmdir(made.c_str());
  }

  [[nodiscard]] fs::path folder() const { return target_.parent_path(); }

  void write(std::string_view bytes) {
    make_folders();
    std::string name = folder() / ".mazebook-XXXXXX";
    const Descriptor file(g_mkstemp_full(name.data(), O_WRONLY | O_CLOEXEC, 0666));
    if (file.get() < 0) fail_to_write(shown_);
    temporary_ = name;
    if (struct stat earlier{}; stat(target_.c_str(), &earlier) == 0) fchmod(file.get(), earlier.st_mode & 0777);
    while (!bytes.empty()) {
      const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
      if (written < 0) fail_to_write(shown_);
      bytes.remove_prefix(written);
    }
    if (fsync(file.get()) != 0) fail_to_write(shown_);
  }

  void commit() {
    if (rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(shown_);
    temporary_.clear();
    new_folders_.clear();
  }

 private:
  void make_folders() {
    std::error_code error;
    for (fs::path above = folder(); !fs::exists(above, error) && !error; above = above.parent_path())
      new_folders_.push_back(above);
    fs::create_directories(folder(), error);
    if (error) fail_to_write(shown_, error.value());
  }

  fs::path shown_;
  fs::path target_;
  std::string temporary_;
  std::vector<fs::path> new_folders_;  // The deepest first.
};

void refuse_unless_replaceable(const fs::path& output, const std::vector<fs::path>& inputs) {
  std::error_code unknown;
  // "missing/../book.json" leads nowhere, but it is book.json that would be written.
  const fs::path target = fs::exists(output, unknown) ? output : resolved(output);
  const fs::file_status status = fs::status(target, unknown);
  if (!fs::exists(status)) return;
  if (!fs::is_regular_file(status)) {
    throw InputError(phrase("base.not_ordinary_file", {{"file", output}}), {}, {}, {{Remedy::Action::rename_output}});
  }
  for (const fs::path& input : inputs) {
    if (same_file(target, input)) {
      throw InputError(phrase("base.would_overwrite_input", {{"file", output}}), {}, {},
                       {{Remedy::Action::rename_output}});
    }
  }
}

/// The system's own words are English, so the causes that users meet have ids.
Message describe_errno(int code) {
  if (code == ENOENT) return phrase("base.no_such_file");
  return code == EACCES ? phrase("base.not_permitted") : verbatim(std::generic_category().message(code));
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto unreadable = [&] {
    const Message reason = describe_errno(errno);
    return InputError(phrase("base.cannot_read", {{"file", path}, {"reason", reason}}));
  };
  const auto too_large = [&] {
    return InputError(phrase("base.file_too_large", {{"file", path}, {"limit", limit / kMegabyte}}));
  };
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) throw unreadable();
  std::error_code unsized;  // A pipe has no size, and meets the limit as it is read.
  if (fs::file_size(path, unsized) > limit && !unsized) throw too_large();

  std::string bytes;
  std::array<char, 65536> block{};
  while (const ssize_t count = read(file.get(), block.data(), block.size())) {
    if (count < 0) throw unreadable();
    if (bytes.size() + count > limit) throw too_large();
    bytes.append(block.data(), count);
  }
  return bytes;
}

fs::path resolved(const fs::path& path) {
  const fs::path absolute = fs::current_path() / path;
  std::error_code unreachable;
  const fs::path canonical = fs::weakly_canonical(absolute, unreachable);
  return unreachable ? absolute.lexically_normal() : canonical;
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code unknown;
  return fs::equivalent(a, b, unknown) || resolved(a) == resolved(b);
}

void require_writable(const fs::path& output, const std::vector<fs::path>& inputs) {
  refuse_unless_replaceable(output, inputs);
  // Permissions do not tell: root may write anywhere, but not on a read-only disk. No folder is made yet, since
  // removing it again could take it from under another book.
  fs::path folder = resolved(output).parent_path();
  for (std::error_code error; !fs::exists(folder, error) && !error;) folder = folder.parent_path();
  const SignalDeferral deferral;
  std::string name = folder / ".mazebook-XXXXXX";
  const Descriptor probe(g_mkstemp_full(name.data(), O_WRONLY | O_CLOEXEC, 0600));
  if (probe.get() < 0) fail_to_write(output);
  unlink(name.c_str());
}

void write_files(const std::vector<OutputFile>& files, const std::vector<fs::path>& inputs) {
  if (files.empty()) return;
  for (const OutputFile& file : files) refuse_unless_replaceable(file.path, inputs);

  const SignalDeferral deferral;
  std::forward_list<StagedFile> staged;
  const auto stop_if_signalled = [&] {
    if (SignalDeferral::is_signalled()) fail_to_write(files.front().path, EINTR);
  };
  for (const OutputFile& file : files) {
    stop_if_signalled();
    // At the front, so that the file that made a folder is the last to leave it.
    staged.emplace_front(file.path).write(file.bytes);
  }
  // The lock keeps one build's PDF from landing beside another's manifest.
  const Descriptor folder(open(staged.front().folder().c_str(), O_RDONLY | O_CLOEXEC));
  flock(folder.get(), LOCK_EX);
  stop_if_signalled();
  staged.reverse();  // So that a copy in the history is in place before its original is replaced.
  for (StagedFile& file : staged) file.commit();
}

}  // namespace mazebook::base
