#include "base/decimal.hpp"

#include "support/catch.hpp"

namespace mazebook::testing {

TEST_CASE("a leading decimal is read, and the rest is left") {
  const auto [text, value, rest] = GENERATE(table<std::string_view, double, std::string_view>({{"0.1", 0.1, ""},
                                                                                               {"-2.5e2mm", -250, "mm"},
                                                                                               {".5", 0.5, ""},
                                                                                               {"8,5", 8, ",5"},
                                                                                               {"0x10", 0, "x10"},
                                                                                               {"3e", 3, "e"}}));
  const auto read = leading_decimal(text);
  REQUIRE(read);
  CHECK(read->value == value);
  CHECK(read->rest == rest);
}

TEST_CASE("what is no decimal, or too large or small for a double, is not read") {
  CHECK_FALSE(leading_decimal(GENERATE("", "-", ".", "e5", " 1", "+1", "inf", "nan", "1e999", "1e-999")));
}

}  // namespace mazebook::testing
