#pragma once

#include "layout/interior/pagination.hpp"

namespace mazebook::layout {

/// All that the pages of one PDF are made from.
struct Contents {
  const Book& book;
  const MazePlan& plan;
  const Pagination& pagination;
  const std::vector<Puzzle>& puzzles;
  bool owes_credit = false;  ///< Some page has been found to show a picture that asks for one.
};

MazeArt trace_puzzle(const Book& book, const PlannedMaze& planned, const Puzzle& puzzle);

/// Gives the art of the maze with that index in the plan.
using ArtSource = std::function<MazeArt(int)>;

/// The page `number`, from 1.
Page compose_page(const Contents& contents, int number, const ArtSource& art_of, TextMeasurer& measurer);

/// A section's title, or failing that "Part 2".
std::string section_title(const Book& book, int section);
std::string maze_title(const Book& book, const PlannedMaze& planned);

}  // namespace mazebook::layout
