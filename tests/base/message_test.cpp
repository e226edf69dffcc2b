#include "base/message.hpp"

#include "base/geometry.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

TEST_CASE("a message's arguments are worded by their types") {
  CHECK(phrase("input.missing", {{"key", as_key("from")}}).english() == R"("from" is missing here)");
  CHECK(phrase("layout.blank_spine", {{"width", as_length(9)}}).english().starts_with("the spine, 0.125 in wide,"));
  CHECK(phrase("inspect.huge_page", {{"size", as_extent({612, 792})}}).english().starts_with("a page of 8.5 x 11 in "));
  CHECK(phrase("input.unexpected", {{"character", as_character(U'ż')}}).english() == "unexpected \"ż\" (U+017C)");
  CHECK(phrase("spec.most_mazes", {{"limit", 20'000'000}}).english() == "a book has at most 20000000 mazes");
  CHECK(phrase("art.did_you_mean", {{"guesses", std::vector<std::string>{"cat", "cow"}}}).english() ==
        R"(did you mean "cat" or "cow"?)");
}

TEST_CASE("a message's plural follows its count") {
  const auto letters = [](int count) { return phrase("spec.letter_count", {{"text", "x"}, {"count", count}}); };
  CHECK(letters(0).english() == R"("x" has 0 letters)");
  CHECK(letters(1).english() == R"("x" has 1 letter)");
}

TEST_CASE("a message takes no slot from JSON or from a user's text, and cuts a long quote between characters") {
  CHECK(phrase("spec.letters_as_mask").english() == R"(For letters, write {"text": "MIA"}.)");
  CHECK(phrase("spec.not_a_size", {{"text", "{text}"}}).english() == R"("{text}" is not a size)");
  const std::string start(59, 'a');
  CHECK(phrase("spec.not_a_size", {{"text", start + "żz"}}).english() == '"' + start + "…\" is not a size");
}

TEST_CASE("a message that is empty adds no sentence") {
  const Message first = phrase("input.keep_one");
  CHECK(first.then({}) == first);
  CHECK(Message().then(first) == first);
  CHECK(first.then(verbatim("Now.")).english() == "keep one of the two. Now.");
}

}  // namespace
}  // namespace mazebook::testing
