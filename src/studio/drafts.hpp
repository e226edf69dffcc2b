#pragma once

#include <optional>

#include "base/recent.hpp"
#include "layout/interior/composer.hpp"
#include "studio/opener.hpp"

namespace mazebook::studio {

using Puzzles = std::vector<Puzzle>;

/// A spec, planned and paginated.
struct Draft {
  std::string stamp;      ///< Of the files that the spec names.
  std::string maze_keys;  ///< Drafts that agree in this have the same mazes.
  Project project;
  std::vector<Diagnostic> warnings;
  Pagination pagination;
  std::optional<Pagination> of_pupil;  ///< What each of a class gets, whose answers are in the teacher's key.

  [[nodiscard]] Contents with(const Puzzles& puzzles) const {
    return {project.book, project.plan, pagination, puzzles};
  }
  /// What the cover is for, and may boast of.
  [[nodiscard]] Contents covered(const Puzzles& puzzles) const {
    return {project.book, project.plan, of_pupil ? *of_pupil : pagination, puzzles};
  }
};

/// Every request carries its whole spec, so the server holds nothing that could be lost. This makes that cheap, by
/// keeping whatever work an edit leaves valid.
class Drafts {
 public:
  std::shared_ptr<const Draft> of(const Order& order, const Opener& opener, const Advance& advance);

  /// The book's mazes if they are carved already, or else null.
  [[nodiscard]] std::shared_ptr<const Puzzles> carved(const Draft& draft) const;
  std::shared_ptr<const Puzzles> puzzles(const Draft& draft, const Advance& advance);

  /// Enough to draw the page `number`, without waiting for the whole book: if that is not carved, only this page's
  /// mazes are, each as if it were alone. The book takes another only where one repeats or would make the curve fall.
  std::shared_ptr<const Puzzles> sketch(const Draft& draft, int number, const Advance& advance);

 private:
  Recent<Draft> by_spec_;
  Recent<Draft> by_plan_;
  Recent<Puzzles> puzzles_;
};

}  // namespace mazebook::studio
