#include <filesystem>

#include "base/files.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {

// Both stand above book/, so the compiler would allow it.
TEST_CASE("no code of layout or the studio asks a format's model") {
  for (const char* layer : {"/src/layout", "/src/studio"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(MAZEBOOK_SOURCE_DIR + std::string(layer))) {
      if (!file.is_regular_file()) continue;
      const std::string text = read_file(file.path(), kMegabyte);
      for (const std::string_view name : {" model_of(", "(model_of(", "format1::", "format2::"}) {
        CAPTURE(file.path().string(), name);
        CHECK(text.find(name) == std::string::npos);
      }
    }
  }
}

}  // namespace mazebook::testing
