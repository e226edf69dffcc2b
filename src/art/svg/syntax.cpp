#include "art/svg/syntax.hpp"

#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace mazebook::art {
namespace {

void skip_svg_separators(std::string_view& text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n,")));
}

std::optional<double> take_svg_number(std::string_view& text) {
  constexpr std::size_t kLongest = 64;
  constexpr double kLargest = 1e9;
  skip_svg_separators(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::string_view start = text.substr(0, kLongest);
  const std::string_view digits = start.substr(0, start.find_first_not_of("0123456789+-.eE"));
  const std::optional<LeadingDecimal> number = leading_decimal(digits);
  if (!number || std::abs(number->value) > kLargest) return std::nullopt;
  text.remove_prefix(digits.size() - number->rest.size());
  return number->value;
}

/// An arc's flags are one digit each, and need nothing between them.
std::optional<double> take_svg_flag(std::string_view& text) {
  skip_svg_separators(text);
  if (!text.starts_with('0') && !text.starts_with('1')) return std::nullopt;
  const double flag = text.front() - '0';
  text.remove_prefix(1);
  return flag;
}

class PathDataReader {
 public:
  Path read(std::string_view text) {
    constexpr std::string_view kCommands = "zhvmltsqca";
    constexpr std::array kCounts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    char letter = 0;
    for (skip_svg_separators(text); !text.empty(); skip_svg_separators(text)) {
      if (kCommands.find(lower(text.front())) != std::string_view::npos) {
        letter = text.front();
        text.remove_prefix(1);
      } else if (letter == 0 || lower(letter) == 'z') {
        break;
      }
      const char command = lower(letter);
      if (last_ == 0 && command != 'm') break;
      std::array<double, 7> numbers{};
      for (int i = 0; i < kCounts[kCommands.find(command)]; ++i) {
        const auto number = command == 'a' && (i == 3 || i == 4) ? take_svg_flag(text) : take_svg_number(text);
        if (!number) return path_;
        numbers[i] = *number;
      }
      follow(command, letter == command ? at_ : Point{}, numbers);
      if (command == 'm') letter = letter == 'm' ? 'l' : 'L';
    }
    return path_;
  }

 private:
  static char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter; }

  void follow(char command, Point from, const std::array<double, 7>& n) {
    const auto point = [&](int i) { return from + Point{n[i], n[i + 1]}; };
    const auto reflected = [&](std::string_view after) {
      return after.find(last_) == std::string_view::npos ? at_ : at_ + (at_ - handle_);
    };
    const bool starts_part = last_ == 'm' || last_ == 'z';
    if (starts_part && command != 'm' && command != 'z') path_.move_to(start_);
    switch (command) {
      case 'm': at_ = start_ = point(0); break;
      case 'l': line(point(0)); break;
      case 'h': line({from.x + n[0], at_.y}); break;
      case 'v': line({at_.x, from.y + n[0]}); break;
      case 'c': cubic(point(0), point(2), point(4)); break;
      case 's': cubic(reflected("cs"), point(0), point(2)); break;
      case 'q': quadratic(point(0), point(2)); break;
      case 't': quadratic(reflected("qt"), point(0)); break;
      case 'a':
        at_ = point(5);
        add_svg_arc(path_, {std::abs(n[0]), std::abs(n[1])}, n[2] / 360, n[3] != 0, n[4] != 0, at_);
        break;
      default:
        if (!starts_part) path_.close();
        at_ = start_;
    }
    last_ = command;
  }

  // Path::line_to would join lines that are nearly straight by a measure in points, which these units are not.
  void line(Point to) {
    path_.verbs.push_back(Path::Verb::line);
    path_.points.push_back(at_ = to);
  }

  void cubic(Point first, Point second, Point to) {
    path_.curve_to(first, second, to);
    handle_ = second;
    at_ = to;
  }

  void quadratic(Point handle, Point to) {
    cubic(at_ + (handle - at_) * (2.0 / 3), to + (handle - to) * (2.0 / 3), to);
    handle_ = handle;
  }

  Path path_;
  Point at_;
  Point start_;
  Point handle_;
  char last_ = 0;
};

Transform svg_step(std::string_view name, std::vector<double> n) {
  const std::size_t given = n.size();
  n.resize(6);
  const Point turned = perpendicular(heading(n[0] / 360));
  if (name == "matrix") return {{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
  if (name == "translate") return {.origin = {n[0], n[1]}};
  if (name == "scale") return {{n[0], 0}, {0, given > 1 ? n[1] : n[0]}};
  if (name == "rotate")
    return Transform{turned, perpendicular(turned), {n[1], n[2]}} * Transform{.origin = {-n[1], -n[2]}};
  if (name == "skewX" && turned.x != 0) return {.down = {turned.y / turned.x, 1}};
  if (name == "skewY" && turned.x != 0) return {.across = {1, turned.y / turned.x}};
  return {};
}

}  // namespace

Path read_path_data(std::string_view text) { return PathDataReader().read(text); }

std::vector<double> read_svg_numbers(std::string_view text) {
  std::vector<double> numbers;
  while (const std::optional<double> number = take_svg_number(text)) numbers.push_back(*number);
  return numbers;
}

Transform read_svg_transform(std::string_view text) {
  Transform matrix;
  for (const std::string& step : split(text, ')')) {
    std::string_view rest = step;
    skip_svg_separators(rest);
    const std::size_t open = rest.find('(');
    if (open == std::string_view::npos) break;
    matrix = matrix * svg_step(trimmed(rest.substr(0, open)), read_svg_numbers(rest.substr(open + 1)));
  }
  return matrix;
}

std::optional<Colour> read_svg_colour(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 24> kNames{{
      {"aqua", "#0ff"},      {"black", "#000"},   {"blue", "#00f"},      {"brown", "#a52a2a"}, {"cyan", "#0ff"},
      {"fuchsia", "#f0f"},   {"gold", "#ffd700"}, {"gray", "#808080"},   {"green", "#008000"}, {"grey", "#808080"},
      {"lime", "#0f0"},      {"magenta", "#f0f"}, {"maroon", "#800000"}, {"navy", "#000080"},  {"olive", "#808000"},
      {"orange", "#ffa500"}, {"pink", "#ffc0cb"}, {"purple", "#800080"}, {"red", "#f00"},      {"silver", "#c0c0c0"},
      {"tan", "#d2b48c"},    {"teal", "#008080"}, {"white", "#fff"},     {"yellow", "#ff0"},
  }};
  std::string word = ascii_lowercase(trimmed(text));
  for (const auto& [name, digits] : kNames) {
    if (word == name) word = digits;
  }
  if (word.starts_with("rgb(")) {
    const double full = word.find('%') == std::string::npos ? 255 : 100;
    const std::vector<double> parts = read_svg_numbers(replaced(word.substr(4), "%", " "));
    if (parts.size() != 3) return std::nullopt;
    const auto share = [&](int i) { return std::clamp(parts[i] / full, 0.0, 1.0); };
    return Colour{share(0), share(1), share(2)};
  }
  if (!word.starts_with('#')) return std::nullopt;
  if (word.size() == 4) word = {'#', word[1], word[1], word[2], word[2], word[3], word[3]};
  unsigned value = 0;
  const char* end = word.data() + word.size();
  if (word.size() != 7 || std::from_chars(word.data() + 1, end, value, 16).ptr != end) return std::nullopt;
  return rgb(value);
}

void add_svg_arc(Path& path, Extent radii, double turns, bool large, bool clockwise, Point to) {
  constexpr double kTiny = 1e-9;
  const Point from = path.points.back();
  if (distance(from, to) < kTiny) return;
  if (radii.width < kTiny || radii.height < kTiny) return path.line_to(to);

  // The work is done where the ellipse is a unit circle, with vectors in place of angles.
  const Point axis = perpendicular(heading(turns));
  const Point chord = (to - from) * 0.5;
  Point half{dot(chord, axis) / radii.width, dot(chord, perpendicular(axis)) / radii.height};
  const double growth = std::max(1.0, length(half));
  half = half * (1 / growth);
  const double rise = std::sqrt(std::max(0.0, 1 - dot(half, half)));
  const Point centre = perpendicular(unit(half)) * (large == clockwise ? -rise : rise);
  const Transform circle =
      Transform{axis * (radii.width * growth), perpendicular(axis) * (radii.height * growth), midpoint(from, to)} *
      Transform{.origin = centre};

  const double way = clockwise ? 1 : -1;
  const Point end = half - centre;
  Point at = half * -1 - centre;
  for (int piece = 0; piece < 4; ++piece) {
    const bool last = piece == 3 || (dot(at, end) > -kTiny && way * cross(at, end) >= 0 && (piece > 0 || !large));
    const Point next = last ? end : perpendicular(at) * way;
    // 4/3 of the tangent of a quarter of the angle, which is half the chord over one plus the chord's distance.
    const double handle = way * 4 / 3 * (distance(at, next) / 2) / (1 + length(midpoint(at, next)));
    path.curve_to(circle(at + perpendicular(at) * handle), circle(next - perpendicular(next) * handle),
                  last ? to : circle(next));
    if (last) return;
    at = next;
  }
}

}  // namespace mazebook::art
