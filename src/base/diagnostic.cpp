#include "base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"

namespace mazebook::base {
namespace {

// More than anyone reads, and it keeps a file of nothing but mistakes cheap to refuse.
constexpr std::size_t kMostDiagnostics = 100;
// A minified file is one long line, so only this many bytes are quoted on each side.
constexpr std::size_t kContext = 60;

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

std::size_t character_count(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), continues_character);
}

struct Position {
  std::size_t line = 0;
  std::size_t line_start = 0;
  std::size_t column = 0;
};

Position position_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  std::size_t start = before.rfind('\n') + 1;
  if (start == 0 && before.starts_with("\xEF\xBB\xBF")) start = 3;
  const auto breaks = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
  return {breaks + 1, start, character_count(before.substr(start)) + 1};
}

std::string quoted_line(std::string_view text, const Place& place, const Position& position) {
  const std::size_t offset = std::min(place.offset, text.size());
  std::size_t first = std::max(position.line_start, offset - std::min(offset, kContext));
  std::size_t end = std::min({text.find_first_of("\r\n", offset), text.size(), offset + kContext});
  while (first < offset && continues_character(text[first])) ++first;
  while (end > offset && end < text.size() && continues_character(text[end])) --end;

  const std::size_t indent = character_count(text.substr(first, offset - first));
  const std::size_t marked = character_count(text.substr(offset, std::min(place.length, end - offset)));
  return fmt::format("{:5} | {}\n      | {}{}\n", position.line, printable(text.substr(first, end - first)),
                     std::string(indent, ' '), std::string(std::max<std::size_t>(marked, 1), '^'));
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

const Diagnostic& first_error(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::error) return diagnostic;
  }
  static const Diagnostic none;
  return none;
}

}  // namespace

std::string to_text(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  std::string where = place.source ? printable(place.source->name) : "mazebook";
  std::string quote;
  if (place.source && !place.source->text.empty()) {
    const Position position = position_of(place.source->text, place.offset);
    where += fmt::format(":{}:{}", position.line, position.column);
    quote = quoted_line(place.source->text, place, position);
  }
  return fmt::format("{}: {}: {}\n{}{}", where, diagnostic.severity == Severity::error ? "error" : "warning",
                     printable(diagnostic.message.english()), quote,
                     diagnostic.hint.empty() ? "" : fmt::format("  hint: {}\n", printable(diagnostic.hint.english())));
}

InputError::InputError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(first_error(diagnostics).message.english()), diagnostics_(std::move(diagnostics)) {}

InputError::InputError(Message message, Message hint, Place place, std::vector<Remedy> remedies)
    : InputError(std::vector<Diagnostic>{
          {Severity::error, std::move(place), std::move(message), std::move(hint), std::move(remedies)}}) {}

const Diagnostic& InputError::first() const { return first_error(diagnostics_); }

Message describe_failure(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? phrase("base.out_of_memory") : verbatim(error.what());
}

void Diagnostics::add(Diagnostic diagnostic) {
  const bool first_failure = diagnostic.severity == Severity::error && error_count_++ == 0;
  if (all_.size() >= kMostDiagnostics && !first_failure) return;
  const bool repeats = std::any_of(all_.begin(), all_.end(), [&](const Diagnostic& earlier) {
    return earlier.message == diagnostic.message && earlier.place.source == diagnostic.place.source &&
           earlier.place.offset == diagnostic.place.offset;
  });
  if (!repeats) all_.push_back(std::move(diagnostic));
}

void Diagnostics::error(Place place, Message message, Message hint, std::vector<Remedy> remedies) {
  add({Severity::error, std::move(place), std::move(message), std::move(hint), std::move(remedies)});
}

void Diagnostics::warn(Place place, Message message, Message hint, std::vector<Remedy> remedies) {
  add({Severity::warning, std::move(place), std::move(message), std::move(hint), std::move(remedies)});
}

void Diagnostics::absorb(const InputError& error, const Place& place) {
  for (Diagnostic diagnostic : error.diagnostics()) {
    if (!diagnostic.place.source) diagnostic.place = place;
    add(std::move(diagnostic));
  }
}

bool Diagnostics::full() const { return failed() && all_.size() >= kMostDiagnostics; }

void Diagnostics::stop_if_failed() const {
  if (failed()) throw InputError(all_);
}

std::string nearest_choice(std::string_view typed, const std::vector<std::string>& choices) {
  const std::string word = ascii_lowercase(typed.substr(0, 64));
  std::string guess;
  std::size_t nearest = std::max<std::size_t>(2, word.size() / 2) + 1;
  for (const std::string& choice : choices) {
    const std::size_t apart = edit_distance(word, choice);
    if (apart < nearest) {
      nearest = apart;
      guess = choice;
    }
  }
  return guess;
}

Message suggest(std::string_view typed, const std::vector<std::string>& choices, Argument (*as)(std::string_view)) {
  const std::string guess = nearest_choice(typed, choices);
  if (guess.empty()) return phrase("base.choices", {{"choices", as_each(as, choices)}});
  return phrase("base.did_you_mean", {{"guess", as(guess)}, {"choices", as_each(as, choices)}});
}

}  // namespace mazebook::base
