#include "art/svg/document.hpp"

#include <glib.h>

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace mazebook::art {
namespace {

struct SvgParse {
  SvgDocument document;
  std::vector<std::size_t> open;
  std::string style_sheet;
};

void open_svg_element(GMarkupParseContext*, const char* name, const char** keys, const char** values, void* data,
                      GError**) {
  auto& parse = *static_cast<SvgParse*>(data);
  std::vector<SvgElement>& elements = parse.document.elements;
  SvgElement element{name};
  if (element.name.starts_with("svg:")) element.name.erase(0, 4);
  for (; *keys != nullptr; ++keys, ++values) element.attributes[*keys] = trimmed(*values);
  if (!element["id"].empty()) parse.document.ids.emplace(element["id"], elements.size());
  if (!parse.open.empty()) elements[parse.open.back()].children.push_back(elements.size());
  parse.open.push_back(elements.size());
  elements.push_back(std::move(element));
}

void close_svg_element(GMarkupParseContext*, const char*, void* data, GError**) {
  static_cast<SvgParse*>(data)->open.pop_back();
}

void read_svg_text(GMarkupParseContext*, const char* text, gsize size, void* data, GError**) {
  auto& parse = *static_cast<SvgParse*>(data);
  if (!parse.open.empty() && parse.document.elements[parse.open.back()].name == "style") {
    parse.style_sheet.append(text, size);
  }
}

void declare_style(SvgElement& element, std::string_view declarations) {
  for (const std::string& declaration : split(declarations, ';')) {
    const std::size_t colon = declaration.find(':');
    if (colon == std::string::npos) continue;
    element.attributes[trimmed(declaration.substr(0, colon))] = trimmed(declaration.substr(colon + 1));
  }
}

/// Drawing programs write rules such as `.a, .b { fill: red }`, and seldom any other kind.
void apply_styles(SvgDocument& document, std::string_view sheet) {
  std::multimap<std::string, std::size_t> rules_of_class;
  std::vector<SvgElement> rules;
  for (const std::string& rule : split(sheet, '}')) {
    const std::size_t brace = rule.find('{');
    if (brace == std::string::npos) continue;
    for (const std::string& typed : split(rule.substr(0, brace), ',')) {
      const std::string selector = trimmed(typed);
      if (selector.starts_with('.') && selector.find_first_of(" .:>[#", 1) == std::string::npos) {
        rules_of_class.emplace(selector.substr(1), rules.size());
      } else {
        document.has_unread_styles = true;
      }
    }
    declare_style(rules.emplace_back(), rule.substr(brace + 1));
  }
  for (SvgElement& element : document.elements) {
    std::vector<std::size_t> matching;
    for (const std::string& name : split(element["class"], ' ')) {
      const auto [first, last] = rules_of_class.equal_range(name);
      for (auto match = first; match != last; ++match) matching.push_back(match->second);
    }
    std::ranges::sort(matching);
    for (const std::size_t rule : matching) {
      for (const auto& [key, value] : rules[rule].attributes) element.attributes[key] = value;
    }
    declare_style(element, std::string(element["style"]));
  }
}

}  // namespace

SvgDocument parse_svg(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  SvgParse parse;
  const GMarkupParser parser{open_svg_element, close_svg_element, read_svg_text, nullptr, nullptr};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parse, nullptr);
  g_autoptr(GError) error = nullptr;
  if (g_markup_parse_context_parse(context, text.data(), static_cast<gssize>(text.size()), &error) == 0 ||
      g_markup_parse_context_end_parse(context, &error) == 0) {
    throw InputError(phrase("art.unreadable_svg", {{"reason", printable(error->message)}}));
  }
  if (parse.document.elements.empty() || parse.document.elements.front().name != "svg") {
    throw InputError(phrase("art.not_svg"));
  }
  apply_styles(parse.document, parse.style_sheet);
  // Rules may lie in another file. One that holds fonts changes no shape.
  const auto has = [](std::string_view within, std::string_view part) {
    return within.find(part) != std::string::npos;
  };
  if ((has(parse.style_sheet, "@import") && !has(parse.style_sheet, "font")) ||
      (has(text, "<?xml-stylesheet") && has(text, ".css")))
    parse.document.has_unread_styles = true;
  return std::move(parse.document);
}

}  // namespace mazebook::art
