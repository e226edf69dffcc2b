#pragma once

#include <string>

#include "base/text.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {

/// Stands for every maze's digest, and for its fingerprint and score, which manifests also store.
inline std::string digest_of_book(const ChosenBook& book) {
  const auto facts = [](const Puzzle& puzzle) {
    return puzzle.digest + " " + to_hex(puzzle.fingerprint) + " " + std::to_string(puzzle.assessment.score);
  };
  return sha256(joined(book.each(facts), "\n")).substr(0, 16);
}

}  // namespace mazebook::testing
