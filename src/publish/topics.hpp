#pragma once

#include "input/form.hpp"
#include "layout/sheets/swatches.hpp"

namespace mazebook::publish {

constexpr std::string_view kPicturesTopic = "pictures";

/// A sort of thing that is built in, such as themes.
struct Topic {
  std::string name;
  std::function<std::vector<Swatch>()> swatches;
  Extent size;  ///< Of each one's sample, in points.

  /// Those whose name or description holds `word`, as people type it. Pictures are found by their keywords too, and
  /// the best come first.
  [[nodiscard]] std::vector<Swatch> matching(std::string_view word, std::string_view language = "en") const;
};

std::vector<std::string> topic_names();
/// Its samples have their words in `language`, if that is built in. Throws an InputError if there is no such topic.
Topic topic_named(std::string_view name, const std::string& language = {});

}  // namespace mazebook::publish
