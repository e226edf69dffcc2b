#pragma once

#include <memory>
#include <string>
#include <vector>

#include "book/plan.hpp"

namespace mazebook::layout {

/// Who and what is on the page of one maze, and the words that say so.
struct Episode {
  const TerrainLook* terrain = nullptr;  ///< Whose scene it is. It belongs to the book or to the plan.
  const TerrainLook* paths = nullptr;    ///< What the maze is drawn as, unless it has walls.
  Scenery scenery;
  Daylight light;
  std::vector<Plot> plots;
  std::vector<Blocker> ends;  ///< The first is the one that the story warns of.
  Prop hero;
  Prop goal;
  Prop item;
  Prop hazard;
  std::vector<Prop> friends;   ///< At the other starts of a tangle, or waiting at the goal.
  std::vector<Prop> places;    ///< At the other ends of a tangle.
  const Tale* tale = nullptr;  ///< If the hero and the goal are its own.
  const Chapter* chapter = nullptr;
  bool opens_chapter = false;
  bool is_finale = false;
  bool older = false;
  std::string title;
  std::string story;
  std::string rule;  ///< Of its task, in words that name its pictures, if the language has them.

  /// Who is at the `number`th start.
  [[nodiscard]] const Prop& traveller(std::size_t number) const {
    return number == 0 || friends.empty() ? hero : friends[(number - 1) % friends.size()];
  }
};

using Episodes = std::vector<std::shared_ptr<const Episode>>;

/// Whether its page is a scene of its own, with a title and a story.
bool is_episode(const Section& section, const PlannedMaze& planned);

/// For each maze of the plan, or null. No title or story comes twice while the language has another.
Episodes episodes_of(const Book& book, const MazePlan& plan);

}  // namespace mazebook::layout
