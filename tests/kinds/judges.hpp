#pragma once

#include "art/bitmap.hpp"
#include "kinds/plain_puzzle.hpp"

// Plain solvers, written from the rules that are printed. Each returns "" or the first thing that is wrong.
namespace mazebook::testing {

using Judge = std::function<std::string(const PlainPuzzle&)>;

std::string judge_reveal(const PlainPuzzle& puzzle, const Bitmap& picture);
std::string judge_word(const PlainPuzzle& puzzle, const std::string& word);
std::string judge_choice(const PlainPuzzle& puzzle, int count);
/// `text_at` gives what the trail shows at each step, from 0.
std::string judge_trail(const PlainPuzzle& puzzle, const std::function<std::string(int)>& text_at);
std::string judge_sums(const PlainPuzzle& puzzle, const std::function<std::string(const std::string&)>& answer_to);
/// A `count` of 0 allows any.
std::string judge_keys(const PlainPuzzle& puzzle, int count);
std::string judge_jump(const PlainPuzzle& puzzle);
std::string judge_floors(const PlainPuzzle& puzzle, int count);

/// The value of "7 + 5", or "?" if it is no whole number from 0 up, or if any number is over `up_to`.
std::string work_out(const std::string& sum, int up_to);

}  // namespace mazebook::testing
