// Reads a spec from each line of standard input, and prints the line that pins it. What stands before a spec is
// dropped.
//
//   echo '{"seed": "pinned", "pages": 3}' | build/print_digests
#include <exception>
#include <iostream>

#include "digests/book_digest.hpp"

int main() try {
  using namespace mazebook::testing;
  for (std::string line; std::getline(std::cin, line);) {
    line.erase(0, line.find('{'));
    if (line.empty()) continue;
    const ChosenBook book(line);
    std::cout << digest_of_book(book) << ' ' << line << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << "print_digests: " << error.what() << '\n';
  return 1;
}
