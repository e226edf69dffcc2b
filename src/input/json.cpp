#include "input/json.hpp"

#include "base/embedded.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mazebook::input {
namespace {

constexpr std::size_t kLineWidth = 110;

void write_string(const std::string& text, std::string& out) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append(1, '"').append(text) += '"';
    return;
  }
  // JSON lets DEL and the C1 controls stand unescaped, and a terminal would obey them.
  const auto is_control = [](unsigned char byte, unsigned char next) {
    return byte == 0xC2 && next >= 0x80 && next < 0xA0;
  };
  const bool ascii_only =
      text.find('\x7F') != std::string::npos || std::adjacent_find(text.begin(), text.end(), is_control) != text.end();
  out += nlohmann::json(text).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace);
}

/// With `indent` at npos, on one line.
void write(const Json& value, std::size_t indent, std::string& out) {
  switch (value.kind) {
    case Json::Kind::null: out += "null"; return;
    case Json::Kind::flag: out += value.flag ? "true" : "false"; return;
    case Json::Kind::number: out += value.text.empty() ? fmt::to_string(value.number) : value.text; return;
    case Json::Kind::text: write_string(value.text, out); return;
    case Json::Kind::list:
    case Json::Kind::object: break;
  }
  const bool one_line = indent == std::string::npos;
  if (!one_line && indent > 0 && value.items.size() < 12) {
    const std::string line = to_compact_text(value);
    if (indent + value.key.size() + line.size() < kLineWidth) {
      out += line;
      return;
    }
  }
  const bool is_object = value.is(Json::Kind::object);
  out += is_object ? '{' : '[';
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    if (i > 0) out += one_line ? ", " : ",";
    if (!one_line) out.append("\n").append(indent + 2, ' ');
    if (is_object) {
      write_string(value.items[i].key, out);
      out += ": ";
    }
    write(value.items[i], one_line ? indent : indent + 2, out);
  }
  if (!one_line && !value.items.empty()) out.append("\n").append(indent, ' ');
  out += is_object ? '}' : ']';
}

template <typename Items>
auto find_member(Items& items, std::string_view name) {
  return std::find_if(items.begin(), items.end(), [&](const Json& item) { return item.key == name; });
}

}  // namespace

Json project_json(const std::string& path) {
  return parse_json(path, std::string(find_embedded(project_files(), path).value()));
}

Json Json::list(std::vector<Json> values) {
  Json result;
  result.kind = Kind::list;
  result.items = std::move(values);
  return result;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json result;
  result.kind = Kind::object;
  for (const auto& member : members) result.set(member.first, member.second);
  return result;
}

Json Json::path(const std::filesystem::path& value) {
  Json result(value.string());
  result.is_path = true;
  return result;
}

bool Json::has(std::string_view name) const { return find_member(items, name) != items.end(); }

const Json& Json::operator[](std::string_view name) const {
  static const Json missing;
  const auto found = find_member(items, name);
  return found == items.end() ? missing : *found;
}

Json& Json::member(std::string_view name) {
  const auto found = find_member(items, name);
  if (found != items.end()) return *found;
  items.emplace_back().key = name;
  return items.back();
}

void Json::set(std::string_view name, Json value) {
  value.key = name;
  member(name) = std::move(value);
}

void Json::erase(std::string_view name) {
  std::erase_if(items, [&](const Json& item) { return item.key == name; });
}

std::vector<Json> Json::each() const {
  if (is(Kind::list)) return items;
  return is_null() ? std::vector<Json>() : std::vector<Json>(1, *this);
}

std::string to_text(const Json& value) {
  std::string out;
  write(value, 0, out);
  return out + '\n';
}

std::string to_compact_text(const Json& value) {
  std::string out;
  write(value, std::string::npos, out);
  return out;
}

void for_each_path(const Json& value, const std::function<void(const Json&)>& visit) {
  if (value.is_path) visit(value);
  for (const Json& item : value.items) for_each_path(item, visit);
}

Json relative_to(const std::filesystem::path& folder, Json value) {
  namespace fs = std::filesystem;
  if (value.is_path) {
    const fs::path file = fs::absolute(value.text);
    value.text = (fs::proximate(file.parent_path(), fs::absolute(folder / ".")) / file.filename()).lexically_normal();
    if (value.text.find_first_of("./") == std::string::npos) value.text.insert(0, "./");  // Or it would be a name.
  }
  for (Json& item : value.items) item = relative_to(folder, std::move(item));
  return value;
}

}  // namespace mazebook::input
