#pragma once

#include <string>
#include <vector>

#include "book/model.hpp"
#include "input/folder_source.hpp"

namespace mazebook::testing {

/// A spec's mazes, with no pages. It is all in this header, so that suites below the `book` layer need not link it.
struct ChosenBook {
  explicit ChosenBook(std::string spec, FingerprintSet avoided = {}) : taken(std::move(avoided)) {
    Diagnostics diagnostics;
    book = read_book(parse_json("book.json", std::move(spec)), folder_source(), diagnostics);
    MaskLibrary masks({}, {}, book.format);
    plan = model_of(book.format).plan(book, masks, diagnostics, {});
    puzzles = model_of(book.format).choose(book, plan, book.volume, taken, {});
  }

  [[nodiscard]] std::vector<Score> scores() const {
    return each([](const Puzzle& puzzle) { return puzzle.assessment.score; });
  }
  [[nodiscard]] std::vector<std::string> digests() const {
    return each([](const Puzzle& puzzle) { return puzzle.digest; });
  }

  template <typename Read, typename Value = std::invoke_result_t<Read, Puzzle>>
  [[nodiscard]] std::vector<Value> each(Read read) const {
    std::vector<Value> values;
    values.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) values.push_back(read(puzzle));
    return values;
  }

  FingerprintSet taken;
  Book book;
  MazePlan plan;
  std::vector<Puzzle> puzzles;
};

}  // namespace mazebook::testing
