#pragma once

#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/member.hpp"
#include "input/form.hpp"

namespace mazebook::input {

// A key is declared once, as a row that binds it to a typed member. Code names the member, and never the key.

enum Trait : unsigned {
  kInherited = 1U << 0,      ///< At the top of a spec, it is a default for every section.
  kCycles = 1U << 1,         ///< The items of a list take turns, and start again in each section.
  kDecidesPlan = 1U << 2,    ///< It has a say in recipes and sizes.
  kDecidesChoice = 1U << 3,  ///< It has a say only in which candidates are taken.
  // Earlier formats refuse these, so they have no fallback: the member's initialiser serves.
  kFormat2 = 1U << 4,
  kFormat3 = 1U << 5,
};

/// A row, whatever its struct.
struct AnyRow {
  Key key;
  unsigned traits = 0;
  std::vector<Member> members;
  std::function<void(void* owner, const Json& clean)> bind;
  std::vector<AnyRow> inner;  ///< The rows of an object, or of a list's objects.

  [[nodiscard]] bool is(unsigned any_of) const { return (traits & any_of) != 0; }
  /// The one that the key came with.
  [[nodiscard]] const FormatRules& first_format() const {
    return *find_format(is(kFormat3) ? 3 : (is(kFormat2) ? 2 : 1));
  }
};

class AnyKeyTable {
 public:
  explicit AnyKeyTable(std::vector<AnyRow> rows) : rows_(std::move(rows)) {}

  [[nodiscard]] const std::vector<AnyRow>& rows() const { return rows_; }
  [[nodiscard]] std::vector<Key> keys() const;
  [[nodiscard]] Form form(std::vector<std::string> required = {}) const;
  /// The row that binds `member`.
  [[nodiscard]] const AnyRow& row_of(const Member& member) const;

  /// Calls `visit(row, value)` for each key that `clean` holds, at any depth.
  void for_each_given(const Json& clean, const std::function<void(const AnyRow&, const Json&)>& visit) const;

  /// `clean` with only the keys that have one of `traits`, at any depth.
  [[nodiscard]] Json only(unsigned traits, const Json& clean) const;

 protected:
  void bind_all(void* owner, const Json& clean) const;

 private:
  std::vector<AnyRow> rows_;
};

template <typename Owner>
class KeyTable;

/// A struct that is read from an object, and remembers it. `Self::table()` has its rows.
template <typename Self>
struct Keyed {
  Json keys;  ///< Clean, with fallbacks filled in.

  static const std::string& name_of(const Member& member) { return Self::table().row_of(member).key.name; }
  /// Null if it was left out, or was a mistake.
  [[nodiscard]] const Json& written(const Member& member) const { return keys[name_of(member)]; }
  /// Even if with a mistake.
  [[nodiscard]] bool has(const Member& member) const { return keys.has(name_of(member)); }
  /// Nowhere if it was left out.
  [[nodiscard]] Place place_of(const Member& member) const { return written(member).place; }
};

/// Text, a flag or a number as it is; a Json whole, with its place; or a Keyed struct by its table.
template <typename Value>
Value plain_value(const Json& clean) {
  if constexpr (std::is_same_v<Value, Json>) {
    return clean;
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return clean.text;
  } else if constexpr (std::is_same_v<Value, bool>) {
    return clean.flag;
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return static_cast<Value>(clean.number);
  } else {
    Value value;
    Value::table().bind(value, clean);
    return value;
  }
}

/// In place of a conversion: `plain_value`.
struct Plainly {};
/// In place of a conversion: the reader fills the member afterward, since that takes other keys or files.
struct Afterward {};

template <typename Value, typename Convert>
void assign(Value& member, const Json& clean, const Convert& convert) {
  if constexpr (std::is_same_v<Convert, Plainly>) {
    member = plain_value<Value>(clean);
  } else {
    member = convert(clean);
  }
}

template <typename Value, typename Convert>
void assign(std::optional<Value>& member, const Json& clean, const Convert& convert) {
  assign(member.emplace(), clean, convert);
}

/// One value or a list of them.
template <typename Value, typename Convert>
void assign(std::vector<Value>& member, const Json& clean, const Convert& convert) {
  member.clear();
  for (const Json& item : clean.each()) {
    if (!item.is_null()) assign(member.emplace_back(), item, convert);
  }
}

template <typename Parse>
auto from_text(Parse parse) {
  return [parse](const Json& clean) { return parse(clean.text); };
}

template <typename Enum, std::size_t Count>
auto from_name(const std::array<std::string_view, Count>& names) {
  return [&names](const Json& clean) { return chosen<Enum>(names, clean); };
}

template <typename Owner>
struct Row : AnyRow {
  /// A key that sets nothing here.
  Row(Key own_key, unsigned own_traits = 0) : AnyRow{std::move(own_key), own_traits} {}

  /// `convert` takes a clean value, or for a vector each item.
  template <typename Value, typename Convert = Plainly>
  Row(Key own_key, Value Owner::*member, unsigned own_traits = 0, Convert convert = {})
      : AnyRow{std::move(own_key), own_traits, {member}} {
    if constexpr (requires { Value::table(); }) inner = Value::table().rows();
    if constexpr (!std::is_same_v<Convert, Afterward>)
      binds([member, convert](Owner& owner, const Json& clean) { assign(owner.*member, clean, convert); });
  }

  /// An object whose keys bind the members of a part.
  template <typename Part>
  Row(std::string name, std::string help, Part Owner::*member, KeyTable<Part> table, unsigned own_traits = 0)
      : AnyRow{{std::move(name), table.form(), std::move(help)}, own_traits, {member}, {}, table.rows()} {
    binds([member, part = std::move(table)](Owner& owner, const Json& clean) { part.bind(owner.*member, clean); });
  }

  /// An object whose keys bind members of the owner itself.
  Row(std::string name, std::string help, KeyTable<Owner> table)
      : AnyRow{{std::move(name), table.form(), std::move(help)}, 0, {}, {}, table.rows()} {
    binds([group = std::move(table)](Owner& owner, const Json& clean) { group.bind(owner, clean); });
  }

  /// Sets the owner in a way of its own.
  template <typename Bind>
  Row& binds(Bind set) {
    bind = [set](void* owner, const Json& clean) { set(*static_cast<Owner*>(owner), clean); };
    return *this;
  }
};

template <typename Owner>
class KeyTable : public AnyKeyTable {
 public:
  KeyTable(const std::vector<Row<Owner>>& own_rows) : AnyKeyTable({own_rows.begin(), own_rows.end()}) {}
  KeyTable(std::initializer_list<Row<Owner>> own_rows) : AnyKeyTable({own_rows.begin(), own_rows.end()}) {}

  /// Row by row. A member whose key is missing or mistaken keeps its value.
  void bind(Owner& owner, const Json& clean) const {
    if constexpr (std::is_base_of_v<Keyed<Owner>, Owner>) owner.keys = clean;
    bind_all(&owner, clean);
  }
};

/// The remedy of giving the key at `path`, as in {"solutions", "per_page"}, that value.
Remedy setting(const std::vector<std::string>& path, const Json& value);

}  // namespace mazebook::input
