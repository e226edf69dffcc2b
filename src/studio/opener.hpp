#pragma once

#include "publish/project.hpp"
#include "studio/exchange.hpp"
#include "studio/folder.hpp"

namespace mazebook::studio {

/// Opens the specs that come from the browser: only with files of the folder, and only if they are of a size to
/// preview. What an open manifest stores stands in for its files, as it does in a build.
class Opener {
 public:
  /// `manifest` may be null.
  Opener(std::shared_ptr<const Folder> folder, Json manifest);

  [[nodiscard]] Project open(const Order& order, const Tick& tick) const;

  [[nodiscard]] const Files& source() const { return source_; }
  [[nodiscard]] bool is_for_pupils(const Order& order) const { return !order.names.empty() || manifest_.has("rows"); }

 private:
  Files folder_;
  Json manifest_;
  Files source_;
};

/// Throws an InputError if the book would be too large to preview with that many pages of puzzles.
void limit_scaling(const Project& project, int pages);

}  // namespace mazebook::studio
