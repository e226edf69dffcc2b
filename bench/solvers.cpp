// Prints docs/difficulty.md's table: how closely two solvers' effort follows the order of a ramp's pages.
#include "book/solvers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/chosen_book.hpp"

namespace {

using mazebook::testing::ChosenBook;

constexpr int kSeeds = 10;

/// The mean and the least over the books.
std::string correlations(const std::vector<ChosenBook>& books, double (*effort)(const mazebook::maze::Maze&)) {
  double sum = 0;
  double least = 1;
  for (const ChosenBook& book : books) {
    const double correlation = mazebook::testing::correlation(book, effort);
    sum += correlation;
    least = std::min(least, correlation);
  }
  return fmt::format("{:.3f} ({:.3f})", sum / kSeeds, least);
}

}  // namespace

int main() {
  for (const int format : {2, 1}) {
    fmt::print("\nFormat {}\n", format);
    for (const char* algorithm : {R"("backtracker")", R"("prim")", R"("kruskal")", R"("hunt-and-kill")",
                                  R"(["backtracker", "prim", "kruskal", "hunt-and-kill"])"}) {
      fmt::print("| {} |", algorithm);
      for (const char* ramp : {R"({"from": "easy", "to": "expert"})", R"({"from": 1, "to": 10}, "size": 25)"}) {
        std::vector<ChosenBook> books;
        books.reserve(kSeeds);
        for (int seed = 101; seed < 101 + kSeeds; ++seed) {
          books.emplace_back(
              fmt::format(R"({{"format": {}, "seed": {}, "pages": 100, "algorithm": {}, "difficulty": {}}})", format,
                          seed, algorithm, ramp));
        }
        fmt::print(" {} | {} |", correlations(books, mazebook::testing::hopeful_effort),
                   correlations(books, mazebook::testing::wanderer_effort));
      }
      fmt::print("\n");
    }
  }
}
