#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"

namespace mazebook::input {

/// A JSON value that remembers where it was written. It also keeps nlohmann/json's heavy header in two source files.
struct Json {
  enum class Kind : std::uint8_t { null, flag, number, text, list, object };

  Kind kind = Kind::null;
  bool flag = false;
  bool is_path = false;  ///< Text that names a file, from the current folder.
  double number = 0;
  std::string text;         ///< For a number that was read, its digits as typed.
  std::vector<Json> items;  ///< A list's items, or an object's members in order.
  std::string key;          ///< Its name as a member.
  Place place;
  std::uint32_t key_offset = 0;
  std::uint32_t key_length = 0;

  Json() = default;
  Json(bool value) : kind(Kind::flag), flag(value) {}
  Json(std::string value) : kind(Kind::text), text(std::move(value)) {}
  Json(std::string_view value) : Json(std::string(value)) {}
  Json(const char* value) : Json(std::string(value)) {}
  template <typename Number, typename = std::enable_if_t<std::is_arithmetic_v<Number>>>
  Json(Number value) : kind(Kind::number), number(static_cast<double>(value)) {}
  template <typename Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

  static Json list(std::vector<Json> values = {});
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
  static Json path(const std::filesystem::path& value);

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_null() const { return kind == Kind::null; }
  [[nodiscard]] int whole() const { return static_cast<int>(number); }
  [[nodiscard]] Place key_place() const { return {place.source, key_offset, key_length, place.key}; }

  [[nodiscard]] bool has(std::string_view name) const;
  /// Null if there is no such member.
  const Json& operator[](std::string_view name) const;
  /// The member, added as null if there is none.
  Json& member(std::string_view name);
  void set(std::string_view name, Json value);
  void erase(std::string_view name);

  /// A list's items; any other value alone; nothing for null.
  [[nodiscard]] std::vector<Json> each() const;
};

// Set by the manifest of the largest book.
constexpr std::size_t kLargestJsonFile = std::size_t{16} << 20;
constexpr int kMostJsonValues = 600'000;
constexpr int kMostJsonItems = 20'000;
constexpr int kDeepestNesting = 32;

/// Takes comments and a byte-order mark. Throws an InputError that names the cause and the place.
Json parse_json(std::string name, std::string text, std::size_t most_items = kMostJsonItems);

/// One of the files that are compiled in.
Json project_json(const std::string& path);

/// Indented, with short lists and objects on one line. It ends in a newline.
std::string to_text(const Json& value);
/// On one line.
std::string to_compact_text(const Json& value);

/// Calls `visit` for each path in `value`, at any depth.
void for_each_path(const Json& value, const std::function<void(const Json&)>& visit);

/// With every path made relative to `folder`.
Json relative_to(const std::filesystem::path& folder, Json value);

}  // namespace mazebook::input
