#pragma once

#include <filesystem>
#include <memory>

#include "studio/exchange.hpp"

namespace mazebook::studio {

struct State;

/// All that the studio's page can ask of the engine, behind one call. It starts no thread, and any thread may call it.
class Studio {
 public:
  /// With no disk: the book and its files are held in memory.
  Studio();
  /// For a spec, a manifest or a project, which need not exist yet. Nothing outside its folder is opened.
  /// Throws an InputError if the file is there but cannot be edited without losing some of it.
  explicit Studio(const std::filesystem::path& file);
  ~Studio();

  /// A failure is a reply too.
  Reply dispatch(const Request& request);

 private:
  std::unique_ptr<State> state_;
};

/// In bytes, so that a server can refuse a body before it has read it.
std::size_t largest_body(std::string_view route);

}  // namespace mazebook::studio
