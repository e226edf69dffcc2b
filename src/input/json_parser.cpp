
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "input/json.hpp"

namespace mazebook::input {
namespace {

// To quote the text before a mistake, nlohmann/json spells each of these in eight bytes, and copies that often.
constexpr int kMostBreaksAndTabs = 2'000'000;

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

/// Builds a Json from nlohmann/json's events. They carry no positions, so it follows along in the text.
class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
 public:
  TreeBuilder(std::shared_ptr<const Source> source, std::size_t most_items)
      : most_items_(most_items), source_(std::move(source)), text_(source_->text) {
    if (text_.starts_with("\xEF\xBB\xBF")) cursor_ = 3;
  }

  Json take() { return std::move(root_); }

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*digits*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::list()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    key_ = std::move(name);
    key_place_ = next_token();
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::size_t before = skip_blanks(cursor_);
    const bool after_comma = text_.substr(before).starts_with(',');
    const std::size_t at = after_comma || text_.substr(before).starts_with(':') ? skip_blanks(before + 1) : before;
    const std::string_view rest = text_.substr(at);
    const auto fail = [&](std::size_t offset, Message message, Message hint) {
      throw InputError(std::move(message), std::move(hint), {source_, std::min(offset, text_.size()), 1});
    };

    if (rest.empty() && value_count_ == 0)
      throw InputError(phrase("input.empty_file"), {}, {source_, at, 1}, {{Remedy::Action::start_file}});
    if (open_.empty() && value_count_ > 0) fail(before, phrase("input.more_after_end"), phrase("input.pair_brackets"));
    if (rest.empty()) fail(open_.back().place.offset, phrase("input.unclosed_bracket"), phrase("input.ends_too_soon"));
    if (after_comma && (rest[0] == '}' || rest[0] == ']'))
      fail(before, phrase("input.trailing_comma"), phrase("input.remove_comma"));
    if (after_comma && at == cursor_ + 1 && cursor_ > 0 && is_digit(text_[cursor_ - 1]) && is_digit(rest[0])) {
      fail(before, phrase("input.decimal_comma_in_number"), phrase("input.write_a_point"));
    }
    for (const std::string_view quote : {"“", "”", "„", "‘", "’", "«"}) {
      if (rest.starts_with(quote)) {
        fail(at, phrase("input.curly_quotes"), phrase("input.use_straight_quotes"));
      }
    }
    if (rest[0] == '\'') fail(at, phrase("input.single_quotes"), phrase("input.use_double_quotes"));

    if (rest.starts_with("```")) fail(at, phrase("input.backticks"), phrase("input.remove_backticks"));
    if (text_.starts_with("{\\rtf")) fail(0, phrase("input.rich_text"), phrase("input.save_plain_text"));

    const std::string_view reason = error.what();
    const auto says = [&](std::string_view words) { return reason.find(words) != std::string_view::npos; };
    if (says("overflow")) fail(at, phrase("input.number_too_large"), {});
    if (says("backslash") || says("4 hex digits"))
      fail(position - 1, phrase("input.single_backslash"), phrase("input.double_backslash"));
    if (says("U+000A") || says("U+000D") || says("missing closing quote")) {
      if (rest[0] == '"') fail(at, phrase("input.unclosed_text"), phrase("input.close_text"));
    }
    if (says("invalid literal")) {
      const char32_t character = characters_of(rest.substr(0, 4)).front();
      fail(at, phrase("input.unexpected", {{"character", as_character(character)}}),
           trimmed(utf8(character)).empty() ? phrase("input.special_space") : phrase("input.quote_keys"));
    }
    if (at == before && (says("expected '}'") || says("expected ']'")) && rest[0] != '}' && rest[0] != ']') {
      fail(at, phrase("input.missing_comma"), {});
    }
    const std::size_t detail = reason.find(" - ");
    fail(at,
         phrase("input.not_json",
                {{"reason", reason.substr(detail == std::string_view::npos ? reason.find(' ') + 1 : detail + 3, 100)}}),
         {});
    return false;
  }

 private:
  [[nodiscard]] std::size_t skip_blanks(std::size_t at) const {
    while (true) {
      at = std::min(text_.find_first_not_of(" \t\r\n", at), text_.size());
      const std::string_view rest = text_.substr(at);
      if (rest.starts_with("//")) {
        at = text_.find_first_of("\r\n", at);
      } else if (rest.starts_with("/*") && rest.find("*/", 2) != std::string_view::npos) {
        at = text_.find("*/", at + 2) + 2;
      } else {
        return at;
      }
    }
  }

  /// The place of the token that the parser has just accepted.
  Place next_token() {
    std::size_t start = skip_blanks(cursor_);
    if (text_[start] == ',' || text_[start] == ':') start = skip_blanks(start + 1);
    cursor_ = start + 1;
    if (text_[start] == '"') {
      while (text_[cursor_] != '"') cursor_ += text_[cursor_] == '\\' ? 2 : 1;
      ++cursor_;
    } else if (std::string_view("{}[]").find(text_[start]) == std::string_view::npos) {
      cursor_ = std::min(text_.find_first_not_of("0123456789+-.Eaeflnrstu", cursor_), text_.size());
    }
    return {source_, start, cursor_ - start};
  }

  Json placed(Json value) {
    value.place = next_token();
    if (++value_count_ > kMostJsonValues) {
      throw InputError(phrase("input.too_many_json_values", {{"limit", kMostJsonValues}}), {}, value.place);
    }
    if (!open_.empty() && open_.back().items.size() == most_items_) {
      throw InputError(phrase("input.too_many_items", {{"limit", most_items_}}), {}, open_.back().place);
    }
    if (value.is(Json::Kind::number)) value.text = text_.substr(value.place.offset, value.place.length);
    if (!open_.empty() && open_.back().is(Json::Kind::object)) {
      value.key = std::move(key_);
      value.key_offset = key_place_.offset;
      value.key_length = key_place_.length;
    }
    return value;
  }

  bool attach(Json value) {
    (open_.empty() ? root_ : open_.back().items.emplace_back()) = std::move(value);
    return true;
  }

  bool add(Json value) { return attach(placed(std::move(value))); }

  bool open(Json value) {
    open_.push_back(placed(std::move(value)));
    if (open_.size() > kDeepestNesting) {
      throw InputError(phrase("input.too_deep", {{"limit", kDeepestNesting}}), {}, open_.back().place);
    }
    return true;
  }

  bool close() {
    next_token();
    Json value = std::move(open_.back());
    open_.pop_back();
    value.place.length = cursor_ - value.place.offset;
    value.items.shrink_to_fit();
    return attach(std::move(value));
  }

  std::size_t most_items_;
  std::shared_ptr<const Source> source_;
  std::string_view text_;
  std::size_t cursor_ = 0;
  int value_count_ = 0;
  std::vector<Json> open_;
  std::string key_;
  Place key_place_;
  Json root_;
};

}  // namespace

Json parse_json(std::string name, std::string text, std::size_t most_items) {
  const auto source = std::make_shared<const Source>(Source{std::move(name), std::move(text)});
  if (source->text.starts_with("%PDF-"))
    throw InputError(phrase("input.pdf_for_json", {{"file", as_file(source->name)}}),
                     phrase("input.json_belongs_here"));
  const std::size_t valid = valid_utf8_length(source->text);
  if (valid < source->text.size()) {
    throw InputError(phrase("input.not_utf8"), phrase("input.save_utf8"), {source, valid, 1});
  }
  if (std::ranges::count_if(source->text, [](unsigned char byte) { return byte < ' '; }) > kMostBreaksAndTabs) {
    throw InputError(phrase("input.too_many_breaks", {{"limit", kMostBreaksAndTabs}}), {}, {source});
  }
  TreeBuilder builder(source, most_items);
  nlohmann::json::sax_parse(source->text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return builder.take();
}

}  // namespace mazebook::input
