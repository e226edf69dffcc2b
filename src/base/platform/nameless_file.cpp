#include "base/platform/nameless_file.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>

namespace mazebook::base {

NamelessFile::NamelessFile(std::string_view bytes, std::string_view name) {
#ifdef __linux__
  descriptor_ = memfd_create("mazebook", 0);
#else
  descriptor_ = fileno(std::tmpfile());
#endif
  for (std::size_t done = 0; descriptor_ < 0 || done < bytes.size();) {
    const ssize_t count = descriptor_ < 0 ? -1 : pwrite(descriptor_, bytes.data() + done, bytes.size() - done, done);
    if (count < 0) {
      const int cause = errno;
      close(descriptor_);
      throw std::system_error(cause, std::generic_category(), fmt::format("cannot make a working copy of {}", name));
    }
    done += count;
  }
}

NamelessFile::~NamelessFile() { close(descriptor_); }

std::filesystem::path NamelessFile::path() const { return fmt::format("/dev/fd/{}", descriptor_); }

}  // namespace mazebook::base
