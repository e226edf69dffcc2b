#include "fuzz/readers.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "input/folder_source.hpp"
#include "spec/book.hpp"
#include "spec/values.hpp"

namespace mazebook::testing {
namespace {

using Reader = std::function<Json(const Json&, Diagnostics&)>;

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

Json read_spec(const Json& typed, Diagnostics& diagnostics) {
  const Book book = read_book(typed, folder_source(), diagnostics);
  diagnostics.stop_if_failed();
  for (const Section& section : book.sections) {
    const Size last = section.recipe_at(section.maze_count() - 1).size;
    require(section.sizes.empty() || std::min(last.columns, last.rows) > 0, "a maze has no cells");
  }
  return book.keys;
}

Json read_look(const Json& typed, Diagnostics& diagnostics) {
  read_template(typed, *folder_source(), {diagnostics});
  return template_form().read(typed, {diagnostics});
}

bool takes(const Reader& reader, const std::function<Json()>& typed) {
  Diagnostics diagnostics;
  std::string clean;
  try {
    clean = to_text(reader(typed(), diagnostics));
  } catch (const InputError& error) {
    diagnostics.absorb(error);
  }
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    const std::string text = replaced(to_text(diagnostic), "\n", " ");
    require(!diagnostic.message.empty() && printable(text) == text, "an unsafe message: " + text);
  }
  if (diagnostics.failed()) return false;
  const std::string again = to_text(reader(parse_json("clean", clean), diagnostics));
  require(!diagnostics.failed() && again == clean, clean + "reads as " + again);
  return true;
}

}  // namespace

int exercise_readers(const std::string& bytes) {
  static const std::array value_forms{size_form(),   trim_form(),   length_form(6),
                                      aspect_form(), colour_form(), isbn_form()};
  const auto is_taken_by = [&](const Form& form) {
    const auto reader = [&](const Json& typed, Diagnostics& diagnostics) { return form.read(typed, {diagnostics}); };
    return takes(reader, [&] { return Json(bytes); });
  };
  is_taken_by(seed_form());  // Nearly any text is a seed, so this one is not counted.
  int taken = 0;
  for (const Reader reader : {read_spec, read_look})
    taken += static_cast<int>(takes(reader, [&] { return parse_json("typed", bytes); }));
  return taken + static_cast<int>(std::ranges::count_if(value_forms, is_taken_by));
}

}  // namespace mazebook::testing

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {  // NOLINT(readability-identifier-naming)
  mazebook::testing::exercise_readers({bytes, size});
  return 0;
}
