#include "spec/values.hpp"

#include <fmt/format.h>

#include "art/names.hpp"
#include "base/text.hpp"

namespace mazebook::spec {
namespace {

constexpr std::string_view kDigits = "0123456789";

struct NamedTrim {
  std::string_view name;
  Extent size;
};

constexpr std::array<NamedTrim, 3> kNamedTrims{{
    {"letter", {inches(8.5), inches(11)}},
    {"a4", {millimetres(210), millimetres(297)}},
    {"a5", {millimetres(148), millimetres(210)}},
}};

/// In lower case, with a plain x for times, and no space beside one.
std::vector<std::string> factors(std::string_view text) {
  std::string plain = plain_lowercase(replaced(std::string(text), "″", "\""));
  for (const std::string_view times : {"×", "*", "by"}) plain = replaced(std::move(plain), times, "x");
  std::vector<std::string> parts = split(plain, 'x');
  for (std::string& part : parts) part = trimmed(part);
  return parts;
}

struct Unit {
  std::string_view typed;
  std::string_view clean;
  double points;
};

constexpr Unit kInch{"in", "in", 72};
constexpr std::array<Unit, 9> kUnits{{kInch,
                                      {"inches", "in", 72},
                                      {"inch", "in", 72},
                                      {"\"", "in", 72},
                                      {"”", "in", 72},
                                      {"″", "in", 72},
                                      {"mm", "mm", millimetres(1)},
                                      {"cm", "cm", millimetres(10)},
                                      {"pt", "pt", 1}}};

struct Measure {
  double count = 0;
  Unit unit;

  [[nodiscard]] double points() const { return count * unit.points; }
};

/// A number that is not negative, and perhaps a unit.
std::optional<Measure> parse_measure(std::string text, Unit unit) {
  const auto* named =
      std::find_if(kUnits.begin(), kUnits.end(), [&](const Unit& one) { return text.ends_with(one.typed); });
  if (named != kUnits.end()) {
    unit = *named;
    text = trimmed(text.substr(0, text.size() - unit.typed.size()));
  }
  const std::optional<double> count = parse_number(text);
  return count && *count >= 0 ? std::optional(Measure{*count + 0.0, unit}) : std::nullopt;
}

Measure read_length(std::string_view text) {
  if (const std::optional<Measure> length = parse_measure(ascii_lowercase(text), kInch)) return *length;
  throw InputError(phrase("spec.not_a_length", {{"text", text}}), phrase("spec.write_length"));
}

struct Trim {
  std::string spelling;
  Extent size;
};

Trim read_trim(std::string_view text) {
  const std::string name = folded_name(text);
  for (const NamedTrim& trim : kNamedTrims) {
    if (name == trim.name || name == fmt::format("us{}", trim.name)) return {std::string(trim.name), trim.size};
  }
  const std::vector<std::string> parts = factors(text);
  const std::optional<Measure> height = parse_measure(parts.back(), kInch);
  const std::optional<Measure> width = parse_measure(parts.front(), height ? height->unit : kInch);
  if (parts.size() != 2 || !width || !height) {
    throw InputError(phrase("spec.unknown_trim", {{"text", text}}),
                     suggest(text, {"letter", "a4", "a5"}).then(phrase("spec.or_give_trim")));
  }
  const Extent size{width->points(), height->points()};
  if (std::min(size.width, size.height) < inches(3) || std::max(size.width, size.height) > inches(48)) {
    throw InputError(phrase("spec.trim_out_of_range", {{"trim", as_extent(size)}}), phrase("spec.trim_units"));
  }
  const bool one_unit = width->unit.clean == height->unit.clean;
  return {fmt::format("{}{}x{}{}", width->count, one_unit ? "" : width->unit.clean, height->count,
                      one_unit && height->unit.clean == kInch.clean ? "" : height->unit.clean),
          size};
}

std::pair<double, double> read_aspect(std::string_view text) {
  const std::vector<std::string> parts = factors(replaced(replaced(std::string(text), ":", "x"), "/", "x"));
  const double width = parse_number(parts.front()).value_or(0);
  const double height = parse_number(parts.back()).value_or(0);
  if (parts.size() != 2 || width <= 0 || height <= 0 || width / height > 10 || height / width > 10) {
    throw InputError(phrase("spec.not_an_aspect", {{"text", text}}), phrase("spec.write_aspect"));
  }
  return {width, height};
}

/// Text that `clean` checks and respells.
Form pattern_form(std::string_view pattern, std::string_view example,
                  std::function<std::string(const std::string&)> clean) {
  return {[example, clean = std::move(clean)](const Json& typed, const Reading& /*reading*/) {
            return Json(clean(scalar_text(typed, phrase("spec.text_such_as", {{"example", example}}))));
          },
          Json::object({{"type", "string"}, {"pattern", pattern}, {"examples", Json::list({example})}})};
}

/// `form` reads numbers too, as the text of their digits.
Form also_taking(const Form& numbers, Form form) {
  form.schema = Json::object({{"anyOf", Json::list({form.schema, numbers.schema})}});
  return form;
}

}  // namespace

Size parse_size(std::string_view text) {
  const std::vector<std::string> parts = factors(text);
  const std::optional<double> columns = parse_number(parts.front());
  const std::optional<double> rows = parse_number(parts.back());
  if (parts.size() > 2 || !columns || !rows) {
    throw InputError(phrase("spec.not_a_size", {{"text", text}}), phrase("spec.write_size"));
  }
  for (const std::string& part : parts) refuse_point_between_thousands(part);
  for (const double side : {*columns, *rows}) {
    if (side != std::floor(side) || side < 1 || side > kLongestSide) {
      throw InputError(phrase("spec.side_out_of_range", {{"limit", kLongestSide}, {"side", side}}));
    }
  }
  return {static_cast<int>(*columns), static_cast<int>(*rows)};
}

Extent parse_trim(std::string_view text) { return read_trim(text).size; }

double parse_length(std::string_view text) { return read_length(text).points(); }

double parse_aspect(std::string_view text) {
  const auto [width, height] = read_aspect(text);
  return width / height;
}

Colour parse_colour(std::string_view text) {
  const std::string code = ascii_lowercase(text);
  if ((code.size() != 4 && code.size() != 7) || code[0] != '#' ||
      code.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    throw InputError(phrase("spec.not_a_colour", {{"text", text}}), phrase("spec.write_colour"));
  }
  const std::size_t digits = code.size() / 3;
  const auto channel = [&](std::size_t index) {
    return std::stoi(code.substr(1 + index * digits, digits), nullptr, 16) / (digits == 1 ? 15.0 : 255.0);
  };
  return {channel(0), channel(1), channel(2)};
}

Form size_form() {
  return also_taking(whole_form(1, kLongestSide),
                     pattern_form("^ *([1-9][0-9]{0,3}|10000)( *[xX×] *([1-9][0-9]{0,3}|10000))? *$", "20x25",
                                  [](const std::string& text) { return to_string(parse_size(text)); }));
}

Form trim_form() {
  Form form = pattern_form("^ *([Ll]etter|[Aa][45]|[0-9.]+ *(in|mm|cm|pt)? *[xX×] *[0-9.]+ *(in|mm|cm|pt)?) *$", "6x9",
                           [](const std::string& text) { return read_trim(text).spelling; });
  form.schema.set("examples", Json::list({"letter", "a4", "a5", "6x9", "7x10", "8x10", "8.5x8.5", "170x240mm"}));
  return form;
}

Form length_form(double most_inches) {
  return also_taking(number_form(0, most_inches),
                     pattern_form("^[0-9.]+ *(in|mm|cm|pt)?$", "0.5in", [most_inches](const std::string& text) {
                       const Measure length = read_length(text);
                       if (length.points() > inches(most_inches)) {
                         throw InputError(phrase("spec.length_too_long", {{"text", text}, {"inches", most_inches}}),
                                          phrase("spec.length_units"));
                       }
                       return fmt::format("{}{}", length.count, length.unit.clean);
                     }));
}

Form aspect_form() {
  return pattern_form("^[0-9.]+ *: *[0-9.]+$", "3:4", [](const std::string& text) {
    const auto [width, height] = read_aspect(text);
    return fmt::format("{}:{}", width, height);
  });
}

Form colour_form() {
  static const std::string pattern = "^(#([0-9a-fA-F]{3}){1,2}|" + joined(colour_names(), "|") + ")$";
  return pattern_form(pattern, "#1f5fa8", [](const std::string& text) {
    if (std::optional<std::string> code = text.starts_with('#') ? std::nullopt : code_of_colour(text)) return *code;
    parse_colour(text);
    return ascii_lowercase(text);
  });
}

Form seed_form() {
  Form text = text_form(kLongestText);  // A steered maze's seed lists the walls that were moved.
  text.schema.set("minLength", 1);
  const auto clean = [text](const Json& typed, const Reading& reading) {
    if (scalar_text(typed, phrase("spec.a_seed")).empty())
      throw InputError(phrase("spec.empty_seed"), phrase("spec.give_seed"));
    // Digits are kept as typed, however many, so that no two seeds become one by rounding.
    if (!typed.is(Json::Kind::number) || typed.text.find_first_of(".eE") == std::string::npos)
      return text.clean(typed, reading);
    if (typed.number != std::floor(typed.number) || std::abs(typed.number) > 1e15) {
      throw InputError(phrase("spec.bad_seed", {{"text", typed.text}}), phrase("spec.quote_seed"));
    }
    return Json(std::to_string(static_cast<long long>(typed.number)));
  };
  return {clean, Json::object({{"anyOf", Json::list({text.schema, Json::object({{"type", "integer"}})})}})};
}

Form isbn_form() {
  return pattern_form("^([0-9][- ]*){13}$", "978-0-306-40615-7", [](const std::string& text) {
    int count = 0;
    int sum = 0;
    for (const char digit : text) {
      if (kDigits.find(digit) != std::string_view::npos) sum += (digit - '0') * (count++ % 2 == 0 ? 1 : 3);
    }
    if (count != 13 || text.find_first_not_of("0123456789- ") != std::string::npos) {
      throw InputError(phrase("spec.not_an_isbn", {{"text", text}}), phrase("spec.give_isbn"));
    }
    if (sum % 10 != 0) throw InputError(phrase("spec.wrong_check_digit"), phrase("spec.look_for_typo"));
    return text;
  });
}

std::string describe_trim(Extent trim) {
  return fmt::format("{:.4g} x {:.4g} in", in_inches(trim.width), in_inches(trim.height));
}

}  // namespace mazebook::spec
