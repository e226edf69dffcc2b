#pragma once

#include <string>
#include <vector>

#include "input/table.hpp"

namespace mazebook::spec {

/// A table of questions, and what each of its columns holds.
struct QuestionTable {
  Table table;
  std::size_t question = 0;
  std::size_t answer = 1;
  std::vector<std::size_t> wrong;
  std::vector<std::size_t> options;  ///< Of a multiple choice, with the right one among them.
  bool answers_by_label = false;     ///< The answer is an option's letter or number, and not its text.
};

/// A file as teachers and quiz programs write it. Throws an InputError if its first row could be a header or a
/// question; with `doubts_bare_words`, any two plain words could.
QuestionTable question_table_of(const std::string& name, std::string text, bool doubts_bare_words);

/// A file as a manifest stores it. Recorded mazes rest on this reading, so it is frozen.
QuestionTable stored_question_table(const std::string& name, std::string text);

/// Which of `count` options a label such as "B", "(b)" or "2" names.
std::optional<std::size_t> option_labelled(const std::string& label, std::size_t count);

}  // namespace mazebook::spec
