#include "puzzle/parts/questions.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <numeric>
#include <optional>

#include "base/text.hpp"
#include "base/words.hpp"

namespace mazebook::puzzle {
namespace {

int number_between(int least, int most, Random& random) { return least + random.below(most - least + 1); }

Question sum_with_slips(int left, std::string_view sign, int right, int answer, std::vector<int> slips) {
  Question question{fmt::format("{} {} {}", left, sign, right), std::to_string(answer)};
  slips.insert(slips.end(), {answer + 1, answer - 1});
  for (const int slip : slips) {
    if (slip >= 0 && slip != answer) question.slips.push_back(std::to_string(slip));
  }
  return question;
}

/// Column by column, as a pupil works who never carries, or who always takes the smaller digit from the larger.
template <typename Combine>
int by_columns(int left, int right, Combine combine) {
  int result = 0;
  for (int unit = 1; unit <= std::max(left, right); unit *= 10)
    result += unit * combine(left / unit % 10, right / unit % 10);
  return result;
}

Question adding(bool inverse, int up_to, Random& random) {
  const int total = number_between(std::max(up_to / 4, 2), up_to, random);
  const int least = 1 + total / 12;
  const int left = number_between(least, total - least, random);
  const int right = total - left;
  const int far = up_to > 20 ? 10 : 2;
  if (inverse) {
    const int unborrowed = by_columns(total, right, [](int a, int b) { return std::abs(a - b); });
    return sum_with_slips(total, "-", right, left,
                          {unborrowed, left + far, left - far, total + right <= up_to ? total + right : -1});
  }
  const int uncarried = by_columns(left, right, [](int a, int b) { return (a + b) % 10; });
  return sum_with_slips(left, "+", right, total,
                        {total > 20 ? uncarried : std::abs(left - right), total + far, total - far});
}

Question multiplying(bool inverse, int up_to, Random& random) {
  // Times tables, as far as they go; past 144, one number may be as large as it likes.
  const int table_end = up_to <= 100 ? 10 : 12;
  const int least = up_to < 20 ? 1 : 2;
  const int table = number_between(2, std::min(table_end, up_to / 2), random);
  const int times = number_between(least, up_to > 144 ? up_to / table : std::min(table_end, up_to / table), random);
  const int product = table * times;
  if (inverse)
    return sum_with_slips(product, "÷", table, times,
                          {times + 2, times - 2, table, product <= 20 ? product - table : -1});
  return sum_with_slips(times, "×", table, product,
                        {product + table, product - table, product + times, product - times,
                         product <= 30 ? table + times : product - 10});
}

std::optional<std::int64_t> whole_number(std::string_view digits) {
  std::int64_t value = 0;
  const char* end = digits.data() + digits.size();
  const std::from_chars_result read = std::from_chars(digits.data(), end, value);
  return read.ec == std::errc() && read.ptr == end && digits.size() < 10 ? std::optional(value) : std::nullopt;
}

struct Ratio {
  std::int64_t top = 0;
  std::int64_t bottom = 1;
};

/// A whole number, a fraction or a decimal. A comma before three digits parts thousands.
std::optional<Ratio> ratio_in(std::string text) {
  const std::size_t comma = text.rfind(',');
  if (comma != std::string::npos && text.size() - comma == 4 && !text.starts_with("0")) std::erase(text, ',');
  const std::size_t mark = text.find_first_of("/.,");
  const std::string before = text.substr(0, mark);
  const std::string after = mark == std::string::npos ? "" : text.substr(mark + 1);
  const bool fraction = mark != std::string::npos && text[mark] == '/';
  const std::optional<std::int64_t> top = whole_number(fraction ? before : before + after);
  const std::optional<std::int64_t> bottom = whole_number(fraction ? after : "1" + std::string(after.size(), '0'));
  return top && bottom && *bottom != 0 ? std::optional(Ratio{*top, *bottom}) : std::nullopt;
}

/// In capitals, with one kind of apostrophe and of dash, and no full stop at its end.
std::string plain_answer(std::string_view answer) {
  std::string spaced;
  for (const char32_t character : characters_of(as_it_looks(answer))) {
    const bool is_fraction = (character >= U'¼' && character <= U'¾') || (character >= U'⅐' && character <= U'⅞');
    spaced += (is_fraction ? " " : "") + utf8(character);
  }
  std::string text;
  for (const char32_t character : decomposed_capitals(plain_lowercase(trimmed(spaced)))) text += utf8(character);
  for (const auto& [from, to] : {std::pair{"’", "'"}, {"–", "-"}, {"−", "-"}, {"⁄", "/"}, {"  ", " "}})
    text = replaced(text, from, to);
  if (text.size() > 1 && text.ends_with('.')) text.pop_back();
  return text;
}

/// The figure in the text gives way to its value, with `thousands` taken out of it first if they part it in threes.
std::string with_figure_valued(const std::string& text, char thousands) {
  constexpr const char* kDigits = "0123456789";
  std::size_t first = text.find_first_of(kDigits);
  if (first == std::string::npos) return replaced(text, " ", "");
  if (first > 0 && text[first - 1] == '.') --first;
  if (first > 0 && text[first - 1] == '-') --first;
  const std::size_t end = text.find_last_of(kDigits) + 1;
  std::string figure = text.substr(first, end - first);
  const std::vector<std::string> groups = split(figure, thousands);
  const auto is_three = [](const std::string& group) { return std::min(group.find_first_of(".,"), group.size()) == 3; };
  if (!figure.starts_with('0') && std::all_of(groups.begin() + 1, groups.end(), is_three) && groups.size() > 1) {
    std::erase(figure, thousands);
    std::ranges::replace(figure, ',', '.');
  }
  const std::string value = meaning_of(figure);
  const std::string unit = replaced(text.substr(0, first) + text.substr(end), " ", "");
  if (const std::optional<Ratio> ratio = ratio_in(value); ratio && unit == "%") {
    const std::int64_t common = std::gcd(ratio->top, 100 * ratio->bottom);
    return fmt::format("{}/{}", ratio->top / common, 100 * ratio->bottom / common);
  }
  // Where letters and figures mix, as in 2x and x2, their order matters.
  return has_letter(text.substr(0, first)) ? replaced(text, " ", "") : value + unit;
}

double width_of(char32_t character) {
  if (character >= 0x2e80 || std::u32string_view(U"MWmw%@ЖШЩЮжшщю").find(character) != std::u32string_view::npos)
    return 1;
  if (character == U' ') return 0.3;
  return (character >= U'A' && character <= U'Z') || character > 0x36f ? 0.72 : 0.6;
}

}  // namespace

Question random_sum(std::string_view operations, int up_to, Random& random) {
  const char operation = random.pick(operations);
  if (operation == '+' || operation == '-') return adding(operation == '-', up_to, random);
  return multiplying(operation == '/', up_to, random);
}

int value_of_sum(const std::string& text) {
  const std::vector<std::string> parts = split(text, ' ');
  const int left = std::stoi(parts[0]);
  const int right = std::stoi(parts[2]);
  if (parts[1] == "+") return left + right;
  if (parts[1] == "-") return left - right;
  return parts[1] == "×" ? left * right : left / right;
}

std::string meaning_of(std::string_view answer) {
  // Nearly every answer is a whole number, and a book compares millions.
  if (const std::optional<std::int64_t> whole = whole_number(answer)) return std::to_string(*whole) + "/1";
  const std::string text = replaced(replaced(plain_lowercase(trimmed(answer)), "−", "-"), "⁄", "/");
  const std::vector<std::string> parts = split(text, ' ');
  const bool mixed = parts.size() == 2 && parts[1].find('/') != std::string::npos;
  const std::optional<std::int64_t> units = mixed ? whole_number(parts[0]) : 0;
  const std::optional<Ratio> ratio = ratio_in(mixed ? parts[1] : replaced(text, " ", ""));
  if (!units || !ratio) return replaced(text, " ", "");
  const std::int64_t top = *units * ratio->bottom + (*units < 0 ? -ratio->top : ratio->top);
  const std::int64_t common = std::gcd(top, ratio->bottom);
  return fmt::format("{}/{}", top / common, ratio->bottom / common);
}

std::string wider_meaning_of(std::string_view answer) { return with_figure_valued(plain_answer(answer), ','); }

std::vector<std::string> readings_of(std::string_view answer) {
  if (whole_number(answer)) return {meaning_of(answer)};
  const std::string text = plain_answer(answer);
  std::vector<std::string> readings{meaning_of(answer), with_figure_valued(text, ',')};
  for (const char thousands : {'.', '\''}) {
    if (text.find(thousands) != std::string::npos) readings.push_back(with_figure_valued(text, thousands));
  }
  return readings;
}

double wrapped_width(std::string_view text) {
  constexpr double kLongestLine = 6;
  double all = 0;
  double word = 0;
  double longest_word = 0;
  for (const char32_t character : characters_of(text)) {
    all += width_of(character);
    word = character == U' ' || character >= 0x2e80 ? 0 : word + width_of(character);
    longest_word = std::max(longest_word, word);
  }
  return all <= kLongestLine ? all : std::max(longest_word, std::sqrt(2.6 * all));
}

int lines_when_wrapped(std::string_view text) {
  const double width = wrapped_width(text) + 0.01;
  int lines = 1;
  double line = 0;
  double word = 0;
  for (const char32_t character : characters_of(text)) {
    word = character == U' ' ? 0 : (character >= 0x2e80 ? 0 : word) + width_of(character);
    line += width_of(character);
    if (line <= width) continue;
    ++lines;
    line = word;
  }
  return lines;
}

}  // namespace mazebook::puzzle
