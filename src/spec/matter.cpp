#include "spec/matter.hpp"

#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

Form on_or_text_form() {
  Form form = either_form({flag_form(), text_form(kLongestText)});
  // A 1 that was meant for true must not become a page that says "1".
  form.clean = [clean = form.clean](const Json& typed, const Reading& reading) {
    if (typed.is(Json::Kind::number)) throw wrong_kind(typed, phrase("spec.a_flag_or_text"));
    return clean(typed, reading);
  };
  return form;
}

}  // namespace

const KeyTable<FrontMatter>& FrontMatter::table() {
  static const KeyTable<FrontMatter> table{
      {{"title_page", flag_form(), "A title page. By default, as the template says"}, &FrontMatter::title_page},
      {{"copyright", on_or_text_form(), "A copyright page: true, or its words"}, &FrontMatter::copyright},
      {{"isbn", isbn_form(), "Printed on the copyright page"}, &FrontMatter::isbn},
      {{"dedication", text_form(kLongestText), "A dedication, on a page of its own"}, &FrontMatter::dedication},
      {{"belongs_to", on_or_text_form(), "A page for the owner's name: true, or its words"}, &FrontMatter::belongs_to},
      {{"how_to_play", on_or_text_form(), "A page of instructions: true, or its words"}, &FrontMatter::how_to_play},
      {{"map", flag_form(), "A map of a theme's journey, to mark off. By default, with 10 mazes or more"},
       &FrontMatter::map,
       kFormat3},
      {{"contents", flag_form(), "A table of contents"}, &FrontMatter::contents},
      {{"dividers", flag_form(), "A right-hand page before each section and before the solutions"},
       &FrontMatter::dividers},
      {{"pdf", cycle_form(path_form(), 100), "Your own PDF pages, placed before the puzzles"}, &FrontMatter::pdfs},
  };
  return table;
}

const KeyTable<BackMatter>& BackMatter::table() {
  static const KeyTable<BackMatter> table{
      {{"title", text_form(), "The heading of the last page"}, &BackMatter::title},
      {{"text", text_form(kLongestText), "The words of the last page"}, &BackMatter::text},
      {{"certificate", on_or_text_form(), "A certificate for the solver: true, or its words"},
       &BackMatter::certificate,
       kFormat2},
      {{"pdf", cycle_form(path_form(), 100), "Your own PDF pages, placed after the solutions"}, &BackMatter::pdfs},
  };
  return table;
}

const KeyTable<Solutions>& Solutions::table() {
  static const KeyTable<Solutions> table{
      {{"per_page", whole_choice_form({1, 2, 4, 6, 9}), "By default, the most that stay legible"},
       &Solutions::per_page},
  };
  return table;
}

Form Solutions::form() { return either_form({table().form(), flag_form()}); }

Solutions Solutions::of(const Json& clean) {
  auto solutions = plain_value<Solutions>(clean);
  solutions.wanted = clean.flag || clean.is(Json::Kind::object);
  return solutions;
}

}  // namespace mazebook::spec
