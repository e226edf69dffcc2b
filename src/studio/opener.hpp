#pragma once

#include "publish/project.hpp"
#include "studio/exchange.hpp"
#include "studio/workspace.hpp"

namespace mazebook::studio {

/// Opens the specs that come from the browser: only with the workspace's files, and only if they are of a size to
/// preview. What an open manifest stores stands in for its files, as it does in a build.
class Opener {
 public:
  /// `files` are the workspace's. `manifest` may be null.
  Opener(std::shared_ptr<const Workspace> workspace, Files files, Json manifest);

  [[nodiscard]] Project open(const Order& order, const Advance& advance) const;

  [[nodiscard]] const Files& source() const { return source_; }
  /// Text that changes when one of the files does, or another book is opened.
  [[nodiscard]] std::string stamp_of(const std::vector<std::filesystem::path>& files) const;
  /// Whether the order is the open manifest's very book, and so gives the key, reprint or edition that it records.
  [[nodiscard]] bool is_recorded(const Order& order) const;

 private:
  std::shared_ptr<const Workspace> workspace_;
  Files files_;
  Json manifest_;
  Files source_;
  Order recorded_;
  unsigned serial_;
};

/// Throws an InputError if the book would be too large to preview with that many pages of puzzles.
void limit_scaling(const Project& project, int pages);

}  // namespace mazebook::studio
