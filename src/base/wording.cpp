// Words a message in English. messages/README.md describes the catalogue, which studio/web/messages.js also reads.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/embedded.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace mazebook::base {

std::span<const EmbeddedFile> english_messages();

namespace {

using Styles = std::vector<std::string>;

std::map<std::string, std::string> read_english() {
  constexpr std::string_view kEquals = " = ";
  std::map<std::string, std::string> patterns;
  for (const EmbeddedFile& file : english_messages()) {
    for (const std::string& line : split(file.bytes(), '\n')) {
      const std::size_t equals = line.find(kEquals);
      if (equals != std::string::npos) patterns[line.substr(0, equals)] = line.substr(equals + kEquals.size());
    }
  }
  return patterns;
}

bool has_style(const Styles& styles, std::string_view style) { return std::ranges::count(styles, style) > 0; }

std::string word_number(double number, const Styles& styles) {
  if (has_style(styles, "hex")) return fmt::format("{:04X}", static_cast<unsigned>(number));
  const auto digits = std::ranges::find_if(styles, [](const std::string& style) { return style.starts_with('.'); });
  return fmt::format(fmt::runtime("{:" + (digits == styles.end() ? "" : *digits) + "}"), number);
}

std::string word_length(double points, const Styles& styles) {
  const bool metric = has_style(styles, "mm");
  const double amount = metric ? points / 72 * 25.4 : points / 72;
  const bool has_digits = !styles.empty() && styles[0].starts_with('.');
  const std::string number = word_number(has_digits ? amount : std::round(amount * 1000) / 1000, styles);
  return has_style(styles, "bare") ? number : number + (metric ? " mm" : " in");
}

std::string word_text(std::string_view text, const Styles& styles) {
  constexpr std::size_t kLongestQuote = 60;
  if (!has_style(styles, "quoted")) return std::string(text);
  const std::string_view start = text.substr(0, kLongestQuote);
  return fmt::format("\"{}{}\"", start.substr(0, valid_utf8_length(start)), text.size() > kLongestQuote ? "…" : "");
}

std::string word_argument(const Argument& argument, const Styles& styles) {
  using Type = Argument::Type;
  switch (argument.type) {
    case Type::number: return word_number(argument.number, styles);
    case Type::length: return word_length(argument.number, styles);
    case Type::key: return has_style(styles, "bare") ? argument.text : '"' + argument.text + '"';
    case Type::message: return phrase(argument.text, argument.items).english();
    case Type::list: break;
    default: return word_text(argument.text, styles);
  }
  std::vector<std::string> words;
  words.reserve(argument.items.size());
  for (const Argument& item : argument.items) words.push_back(word_argument(item, styles));
  if (has_style(styles, "semicolons")) return joined(words, "; ");
  if (has_style(styles, "or")) return joined(words, " or ");
  return joined(words, has_style(styles, "and") ? " and " : ", ");
}

/// `slot` is what stands between the braces.
std::string fill_slot(std::string_view slot, const Message& message) {
  if (slot.starts_with('@')) return word_argument(as_key(slot.substr(1)), {});
  const std::vector<std::string> forms = split(slot, '|');
  if (forms.size() == 3) {
    const Argument& count = message[forms[0]];
    return forms[count.number == 1 || count.items.size() == 1 ? 1 : 2];
  }
  const std::vector<std::string> parts = split(slot, ':');
  return word_argument(message[parts[0]], parts.size() > 1 ? split(parts[1], ',') : Styles());
}

}  // namespace

std::string Message::english() const {
  static const std::map<std::string, std::string> patterns = read_english();
  const auto found = patterns.find(id);
  if (found == patterns.end()) return id;
  std::string words;
  for (std::string_view rest = found->second; !rest.empty();) {
    // A brace before anything but a name is JSON's.
    const bool is_slot = rest.size() > 1 && rest[0] == '{' && (rest[1] == '@' || (rest[1] >= 'a' && rest[1] <= 'z'));
    const std::size_t end = is_slot ? std::min(rest.find('}'), rest.size() - 1) : 0;
    words += is_slot ? fill_slot(rest.substr(1, end - 1), *this) : std::string(1, rest[0]);
    rest.remove_prefix(end + 1);
  }
  return words;
}

}  // namespace mazebook::base
