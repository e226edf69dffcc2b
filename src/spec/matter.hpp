#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/key_table.hpp"

namespace mazebook::spec {

/// Each text is empty where its page is left out.
struct FrontMatter : Keyed<FrontMatter> {
  static const KeyTable<FrontMatter>& table();

  bool title_page = true;
  std::string copyright;
  std::string isbn;
  std::string dedication;
  std::string belongs_to;
  std::string how_to_play;
  bool map = false;
  bool contents = false;
  bool dividers = false;
  std::vector<Json> pdfs;
};

struct BackMatter : Keyed<BackMatter> {
  static const KeyTable<BackMatter>& table();

  std::string title;
  std::string text;
  std::string certificate;  ///< Its words, or empty for none.
  std::vector<Json> pdfs;
};

struct Solutions : Keyed<Solutions> {
  static const KeyTable<Solutions>& table();
  /// A flag, or an object of its keys.
  static Form form();
  static Solutions of(const Json& clean);

  bool wanted = true;
  std::optional<int> per_page;
};

}  // namespace mazebook::spec
