#include <fmt/format.h>

#include "fitted/judge.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {

TEST_CASE("mazes round names and inside letters are sound as they are drawn") {
  const std::string shape = GENERATE("square", "hex", "organic");
  const ChosenBook book(
      fmt::format(R"({{"format": 2, "seed": 1, "pages": 8, "shape": "{}", "difficulty": {{"from": 1, "to": 6}},
      "mask": [{{"text": "EMMA"}}, {{"text": "Charlotte"}}, {{"text": "Mary-Kate"}}, {{"text": "5"}}, {{"text": "Zoë"}},
               {{"text": "Ян"}}, {{"text": "Nguyễn"}}, {{"text": "Leo", "style": "letters"}}]}})",
                  shape));
  for (std::size_t i = 0; i < book.plan.size(); ++i) {
    INFO(book.plan[i].recipe.mask->source << " on " << shape);
    CHECK(judge_fitted(book.puzzles[i].maze) == "");
  }
}

}  // namespace mazebook::testing
