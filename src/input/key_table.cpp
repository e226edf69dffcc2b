#include "input/key_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace mazebook::input {
namespace {

void visit_given(const std::vector<AnyRow>& rows, const Json& clean,
                 const std::function<void(const AnyRow&, const Json&)>& visit) {
  if (clean.is(Json::Kind::list)) {
    for (const Json& item : clean.items) visit_given(rows, item, visit);
    return;
  }
  for (const AnyRow& row : rows) {
    if (!clean.has(row.key.name)) continue;
    visit(row, clean[row.key.name]);
    if (!row.inner.empty()) visit_given(row.inner, clean[row.key.name], visit);
  }
}

Json filtered(const std::vector<AnyRow>& rows, unsigned traits, const Json& clean) {
  Json kept = clean.is(Json::Kind::list) ? Json::list() : Json::object();
  if (clean.is(Json::Kind::list)) {
    for (const Json& item : clean.items) kept.items.push_back(filtered(rows, traits, item));
    return kept;
  }
  for (const AnyRow& row : rows) {
    const Json& value = clean[row.key.name];
    if (value.is_null()) continue;
    Json part = row.is(traits) ? value : filtered(row.inner, traits, value);
    if (row.is(traits) || (!row.inner.empty() && !part.items.empty())) kept.set(row.key.name, std::move(part));
  }
  return kept;
}

}  // namespace

std::vector<Key> AnyKeyTable::keys() const {
  std::vector<Key> all;
  all.reserve(rows_.size());
  for (const AnyRow& row : rows_) all.push_back(row.key);
  return all;
}

Form AnyKeyTable::form(std::vector<std::string> required) const { return object_form(keys(), std::move(required)); }

const AnyRow& AnyKeyTable::row_of(const Member& member) const {
  for (const AnyRow& row : rows_) {
    if (std::find(row.members.begin(), row.members.end(), member) != row.members.end()) return row;
  }
  throw std::logic_error("no key is bound to this member");
}

void AnyKeyTable::for_each_given(const Json& clean,
                                 const std::function<void(const AnyRow&, const Json&)>& visit) const {
  visit_given(rows_, clean, visit);
}

Json AnyKeyTable::only(unsigned traits, const Json& clean) const { return filtered(rows_, traits, clean); }

void AnyKeyTable::bind_all(void* owner, const Json& clean) const {
  for (const AnyRow& row : rows_) {
    const Json& value = clean[row.key.name];
    if (row.bind && !value.is_null()) row.bind(owner, value);
  }
}

Remedy setting(const std::vector<std::string>& path, const Json& value) {
  return {Remedy::Action::set, joined(path, "."), to_compact_text(value)};
}

}  // namespace mazebook::input
