#include "book/changes.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <vector>

#include "base/text.hpp"

namespace mazebook::book {

MazeChanges compare_mazes(const Json& then, const Json& now) {
  std::set<std::pair<std::string, int>> places;
  std::map<std::string, int> surplus;  // An omnibus may hold one maze twice.
  for (const Json& maze : then.items) {
    places.emplace(maze["digest"].text, maze["number"].whole());
    --surplus[maze["digest"].text];
  }
  MazeChanges changes;
  for (const Json& maze : now.items) {
    changes.kept += static_cast<int>(places.contains({maze["digest"].text, maze["number"].whole()}));
    ++surplus[maze["digest"].text];
  }
  for (const auto& digest : surplus) (digest.second > 0 ? changes.added : changes.removed) += std::abs(digest.second);
  changes.moved = static_cast<int>(now.items.size()) - changes.kept - changes.added;
  return changes;
}

std::string describe(const MazeChanges& changes) {
  std::vector<std::string> parts{counted(changes.kept, "maze") + " kept"};
  for (const Json& count : counts_of(changes).items) {
    if (count.key != "kept" && count.whole() > 0) parts.push_back(fmt::format("{} {}", count.whole(), count.key));
  }
  return joined(parts);
}

Json counts_of(const MazeChanges& changes) {
  return Json::object(
      {{"kept", changes.kept}, {"moved", changes.moved}, {"added", changes.added}, {"removed", changes.removed}});
}

}  // namespace mazebook::book
