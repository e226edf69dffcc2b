#include "render/picture/svg_styles.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "base/text.hpp"

namespace mazebook::render {
namespace {

// Variables may name each other, in a ring or so as to swell.
constexpr int kMostSubstitutions = 32;
constexpr std::size_t kLongestCssValue = 2000;

using CssValues = std::map<std::string, std::string>;

struct CssRule {
  std::vector<std::string> selector;  ///< Its compounds, from the outermost.
  CssValues values;
  int specificity = 0;
};

std::string without_comments(std::string_view css) {
  std::string kept;
  for (std::size_t open = css.find("/*"); open != std::string_view::npos; open = css.find("/*")) {
    kept += css.substr(0, open);
    css.remove_prefix(std::min(css.find("*/", open + 2), css.size() - 2) + 2);
  }
  return kept.append(css);
}

std::vector<std::string> css_words(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return byte == '>' || (byte >= '\t' && byte <= '\r'); }, ' ');
  std::vector<std::string> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

CssValues css_declarations(std::string_view block) {
  CssValues values;
  for (const std::string& declaration : split(block, ';')) {
    if (const std::size_t colon = declaration.find(':'); colon != std::string::npos)
      values[trimmed(declaration.substr(0, colon))] = trimmed(declaration.substr(colon + 1));
  }
  return values;
}

/// Where the bracket at `open` is closed, or the end.
std::size_t closing_bracket(std::string_view text, std::size_t open, char close) {
  int depth = 0;
  for (std::size_t at = open; at < text.size(); ++at) {
    depth += (text[at] == text[open] ? 1 : 0) - (text[at] == close ? 1 : 0);
    if (depth == 0) return at;
  }
  return text.size();
}

/// Without at-rules, such as those for a dark screen. Rules that win come last.
std::vector<CssRule> css_rules(std::string_view sheet) {
  std::vector<CssRule> rules;
  for (std::size_t open = sheet.find('{'); open != std::string_view::npos; open = sheet.find('{')) {
    const std::size_t close = closing_bracket(sheet, open, '}');
    const std::string prelude = trimmed(split(sheet.substr(0, open), ';').back());
    for (const std::string& selector : prelude.starts_with('@') ? std::vector<std::string>() : split(prelude, ',')) {
      const auto count = [&](char mark) { return static_cast<int>(std::ranges::count(selector, mark)); };
      rules.push_back({css_words(selector), css_declarations(sheet.substr(open + 1, close - open - 1)),
                       100 * count('#') + count('.') + count(':')});
    }
    sheet.remove_prefix(std::min(close + 1, sheet.size()));
  }
  std::ranges::stable_sort(rules, {}, &CssRule::specificity);
  return rules;
}

/// As in "path.roof", "#door" or ":root".
bool matches_compound(const std::string& compound, const SvgElement& element, bool is_root) {
  for (std::size_t at = 0; at < compound.size();) {
    const std::size_t end = compound.find_first_of(".#:", at + 1);
    const std::string part = compound.substr(at, end - at);
    const bool matches = part[0] == '.' ? std::ranges::count(css_words(element.attribute("class")), part.substr(1)) > 0
                         : part[0] == '#' ? element.attribute("id") == part.substr(1)
                                          : part == "*" || part == element.name() || (part == ":root" && is_root);
    if (!matches) return false;
    at = end;
  }
  return true;
}

/// `line` is an element after its ancestors.
bool matches_rule(const CssRule& rule, const std::vector<SvgElement>& line) {
  auto compound = rule.selector.rbegin();
  for (std::size_t depth = line.size(); depth-- > 0 && compound != rule.selector.rend();) {
    if (matches_compound(*compound, line[depth], depth == 0)) {
      ++compound;
    } else if (depth + 1 == line.size()) {
      return false;
    }
  }
  return !rule.selector.empty() && compound == rule.selector.rend();
}

/// Nothing if it names a variable that has no value and no fallback.
std::optional<std::string> with_variables(std::string value, const CssValues& variables) {
  for (int round = 0; round < kMostSubstitutions && value.size() < kLongestCssValue; ++round) {
    const std::size_t start = value.find("var(");
    if (start == std::string::npos) return value;
    const std::size_t close = closing_bracket(value, start + 3, ')');
    const std::string inside = value.substr(start + 4, close - start - 4);
    const std::size_t comma = inside.find(',');
    const auto found = variables.find(trimmed(inside.substr(0, comma)));
    if (found == variables.end() && comma == std::string::npos) break;
    value.replace(start, close + 1 - start, found != variables.end() ? found->second : inside.substr(comma + 1));
  }
  return std::nullopt;
}

std::string style_sheet_of(const SvgElement& root) {
  std::string sheet;
  for (const SvgElement& element : root.elements()) {
    if (element.name() == "style") sheet += without_comments(element.text());
  }
  return sheet;
}

/// Does the cascade for each element, and adds to its own style whatever it gets from a variable.
class VariableResolver {
 public:
  explicit VariableResolver(const SvgElement& root) : rules_(css_rules(style_sheet_of(root))) { visit(root, {}); }

  bool changed = false;

 private:
  void visit(const SvgElement& element, const CssValues& inherited) {
    line_.push_back(element);
    CssValues values;
    for (const char* key : {"fill", "stroke", "color", "stop-color", "flood-color", "stroke-width", "opacity"})
      values[key] = element.attribute(key);
    const auto apply = [&](const CssValues& more) {
      for (const auto& [key, value] : more) values[key] = value;
    };
    for (const CssRule& rule : rules_) {
      if (matches_rule(rule, line_)) apply(rule.values);
    }
    apply(css_declarations(without_comments(element.attribute("style"))));

    std::optional<CssValues> own;
    for (const auto& [key, value] : values) {
      if (key.starts_with("--")) (own ? *own : own.emplace(inherited))[key] = value;
    }
    const CssValues& variables = own ? *own : inherited;
    for (const auto& [key, value] : values) {
      if (key.starts_with("--") || value.find("var(") == std::string::npos) continue;
      const std::optional<std::string> plain = with_variables(value, variables);
      if (!plain) continue;
      element.set("style", element.attribute("style") + ';' + key + ':' + *plain);
      changed = true;
    }
    for (const SvgElement& child : element.children()) visit(child, variables);
    line_.pop_back();
  }

  std::vector<CssRule> rules_;
  std::vector<SvgElement> line_;
};

}  // namespace

std::optional<std::string> imported_style_sheet(const SvgElement& root) {
  const std::string sheet = style_sheet_of(root);
  for (std::size_t at = sheet.find("@import"); at != std::string::npos; at = sheet.find("@import", at + 1)) {
    const std::size_t start = std::min(sheet.find_first_of("(\"'", at), sheet.size());
    const std::size_t first = std::min(sheet.find_first_not_of("(\"' ", start), sheet.size());
    std::string address = sheet.substr(first, sheet.find_first_of(")\"'", first) - first);
    // No text is drawn, so a font is never missed.
    if (!address.starts_with("data:") && address.find("font") == std::string::npos) return address;
  }
  return std::nullopt;
}

bool resolve_css_variables(const SvgElement& root) { return VariableResolver(root).changed; }

bool has_variables_on_use(const SvgElement& root) {
  return std::ranges::any_of(root.elements(), [](const SvgElement& element) {
    return element.name() == "use" &&
           std::ranges::any_of(css_declarations(element.attribute("style")),
                               [](const auto& value) { return value.first.starts_with("--"); });
  });
}

}  // namespace mazebook::render
