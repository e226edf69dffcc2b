#include "studio/spec_file.hpp"

#include <fmt/format.h>

#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "book/manifest.hpp"
#include "spec/keys.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kDigitsInDouble = 15;

/// Outside quotes, a slash can only start a comment.
bool has_comments(std::string_view text) {
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '/' && !quoted) return true;
    if (text[i] == '"') quoted = !quoted;
    if (text[i] == '\\') ++i;
  }
  return false;
}

const Json& part_of(const Json& schema, std::string_view part) {
  for (const Json& alternative : schema["anyOf"].items) {
    if (alternative.has(part)) return alternative[part];
  }
  return schema[part];
}

/// The same spec, in a form that survives JavaScript: keys are spelt as the form's fields are, digits that a double
/// would change are text, and a key that would hide its twin is refused.
void prepare_for_browser(Json& value, const Json& schema) {
  if (value.is(Json::Kind::number)) {
    const bool long_whole = value.text.size() > kDigitsInDouble && value.text.find_first_of(".eE") == std::string::npos;
    if (long_whole || schema["type"].text == "string") value.kind = Json::Kind::text;
  }
  if (value.is(Json::Kind::list)) {
    for (Json& item : value.items) prepare_for_browser(item, part_of(schema, "items"));
    return;
  }
  const Json& properties = part_of(schema, "properties");
  std::set<std::string> names;
  for (Json& member : value.items) {
    const std::string folded = folded_name(replaced(ascii_lowercase(member.key), "color", "colour"));
    for (const Json& property : properties.items) {
      if (folded_name(property.key) == folded) member.key = property.key;
    }
    if (!names.insert(member.key).second)
      throw InputError(fmt::format("duplicate key {}", in_quotes(member.key)), "keep one of the two.",
                       member.key_place());
    prepare_for_browser(member, properties[member.key]);
  }
}

std::string version_of(const std::optional<std::string>& bytes) { return bytes ? sha256(*bytes) : ""; }

}  // namespace

SpecFile::SpecFile(const fs::path& given) : folder_(std::make_shared<const Folder>(given.parent_path())), path_(given) {
  std::error_code unknown;
  if (fs::exists(given, unknown)) {
    if (!fs::is_regular_file(given)) throw InputError(fmt::format("{} is not an ordinary file", given.string()));
    if (const Json document = read_json_file(given); is_manifest(document)) {
      from_manifest_ = document["spec"];
      const std::string stem = given.stem();
      path_.replace_filename(stem.ends_with(".manifest") ? given.stem().stem().string() + ".json"
                                                         : stem + "-spec.json");
    }
  }
  target_ = fs::weakly_canonical(fs::absolute(path_), unknown);
  static_cast<void>(open());
}

std::optional<std::string> SpecFile::read() const {
  std::error_code unknown;
  // The user may name a link to a spec elsewhere, but one that appears later must not lead the studio out.
  if (!folder_->holds(path_) && fs::weakly_canonical(fs::absolute(path_), unknown) != target_)
    throw InputError(fmt::format("{} now leads outside its folder", path_.string()));
  if (!fs::exists(path_, unknown)) return std::nullopt;
  if (!fs::is_regular_file(path_)) throw InputError(fmt::format("{} is not an ordinary file", path_.string()));
  return read_file(path_, kLargestSpec);
}

SpecFile::Opened SpecFile::open() const {
  const std::lock_guard lock(mutex_);
  if (!from_manifest_.is_null()) return {from_manifest_, ""};
  const std::optional<std::string> bytes = read();
  if (!bytes) return {};
  Json spec = parse_json(path_, *bytes);
  if (!spec.is(Json::Kind::object))
    throw InputError("a spec is an object in { }", R"(the shortest is {"pages": 100}.)", spec.place);
  prepare_for_browser(spec, spec_form().schema);
  return {std::move(spec), version_of(bytes)};
}

SpecFile::Saved SpecFile::save(const Json& spec, const std::string& version, bool drop_comments) {
  std::string text = to_text(spec);
  if (text.size() > kLargestSpec) throw InputError("this spec is larger than the limit of 1 MB");

  const std::lock_guard lock(mutex_);
  from_manifest_ = {};
  const std::optional<std::string> old = read();
  if (old && version_of(old) != version) return {Outcome::changed, version_of(old)};
  if (old && has_comments(*old) && !drop_comments) return {Outcome::comments, version};
  write_files({{path_, text}});
  return {Outcome::saved, sha256(text)};
}

}  // namespace mazebook::studio
