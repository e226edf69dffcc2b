#include "spec/roster.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "base/text.hpp"
#include "input/table.hpp"

namespace mazebook::spec {
namespace {

constexpr int kLongestCell = 200;

/// What the column of names may be headed, best first. A list in another language has its label `name`.
std::vector<std::string> name_headings() {
  std::vector<std::string> headings{"name",    "first name",   "given name", "forename",   "full name", "names",
                                    "student", "student name", "pupil",      "pupil name", "child",     "vorname",
                                    "prénom",  "voornaam",     "förnamn",    "名前"};
  for (const std::string& code : language_codes()) headings.push_back(find_language(code)->labels["name"].text);
  return headings;
}

bool is_one_of(const std::string& key, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return folded_name(key) == folded_name(name); });
}

/// Where a value lies in the spec.
struct Surroundings {
  bool is_text = false;
  bool in_maze = false;
  bool in_labels = false;
  std::string label;

  [[nodiscard]] Surroundings of(const Json& item) const {
    if (item.key.empty()) return *this;
    if (in_labels) return {true, false, false, item.key};
    return {is_one_of(item.key, {"title", "subtitle", "author", "captions", "copyright", "dedication", "belongs_to",
                                 "how_to_play", "certificate", "blurb", "badges", "text", "words"}),
            in_maze || is_one_of(item.key, {"mask", "reveal", "word"}), is_one_of(item.key, {"labels"})};
  }

  /// A label's own fields win inside it.
  [[nodiscard]] bool keeps(const std::string& field) const {
    if (label.empty()) return field == "volume";
    const auto* name = std::ranges::find_if(kLabelNames, [&](std::string_view one) { return is_one_of(label, {one}); });
    return name != kLabelNames.end() && !unknown_field(*name, '{' + field + '}');
  }
};

/// Calls `visit(value, field, surroundings)` for each field that a row fills.
template <typename Value, typename Visit>
void for_each_field(Value& value, const Visit& visit, const Surroundings& where = {}) {
  for (auto& item : value.items) for_each_field(item, visit, where.of(item));
  if (!where.is_text || !value.is(Json::Kind::text)) return;
  for (const std::string& field : fields_in(value.text)) {
    if (!where.keeps(field)) visit(value, field, where);
  }
}

std::size_t name_column(const Table& table, const std::string& file_name, Diagnostics& diagnostics) {
  for (const std::string& heading : name_headings()) {
    if (const std::optional<std::size_t> column = table.column(heading)) return *column;
  }
  if (table.column_count() == 1 && table.headings.empty()) return 0;
  diagnostics.error(table.rows.front().place, fmt::format("{} has no column headed \"name\"", file_name),
                    "put a row of headings above the pupils, or give the names alone, one to a line.");
  diagnostics.stop_if_failed();
  return 0;
}

/// Rows of one name are ranked by their other cells, so that sorting the list changes nobody's mazes.
void rank_namesakes(const Table& table, std::vector<Roster::Pupil>& pupils) {
  std::vector<std::size_t> order(pupils.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return table.rows[i].cells; });
  std::map<std::string, int> seen;
  for (const std::size_t i : order) pupils[i].rank = ++seen[pupils[i].name()];
}

/// With no header nothing tells a title from a name, and to drop a pupil would be worse than to print a spare sheet.
void warn_of_title(const Table& table, Diagnostics& diagnostics) {
  if (!table.headings.empty() || table.rows.size() < 3) return;
  const auto lines_after = [&](std::size_t row) {
    const Place& place = table.rows[row].place;
    const std::string_view text = place.source->text;
    return std::ranges::count(text.substr(place.offset, table.rows[row + 1].place.offset - place.offset), '\n');
  };
  if (lines_after(0) > 1 && lines_after(1) <= 1) {
    diagnostics.warn(table.rows[0].place, fmt::format("{} is taken for a pupil", in_quotes(table.rows[0].cells[0])),
                     "if it is a title, remove it, or put the heading Name above the names.");
  }
}

Form cell_form() { return text_form(kLongestCell); }

void restore_fields(Json& keys, const std::map<std::pair<const Source*, std::size_t>, std::string>& texts) {
  for (Json& item : keys.items) restore_fields(item, texts);
  const auto found = texts.find({keys.place.source.get(), keys.place.offset});
  if (found != texts.end() && keys.is(Json::Kind::text)) keys.text = found->second;
}

}  // namespace

std::string Roster::Pupil::distinct_name() const { return rank == 1 ? name() : fmt::format("{} ({})", name(), rank); }

Roster read_roster(std::string file_name, std::string text, const Json& typed, Diagnostics& diagnostics) {
  std::vector<std::pair<std::string, Place>> fields;

  for_each_field(typed, [&](const Json& value, const std::string& field, const Surroundings& /*where*/) {
    if (same_heading(field, "name")) return;
    fields.emplace_back(field, value.place);
  });
  const Table table = parse_table(file_name, std::move(text), name_headings());
  if (table.rows.empty()) throw InputError(fmt::format("{} has no names", file_name), "give one pupil to a row.");
  if (table.rows.size() > kMostPupils) {
    throw InputError(fmt::format("{} has {} rows; the limit is {}", file_name, table.rows.size(), kMostPupils),
                     "split the list.");
  }

  std::map<std::string, std::size_t> columns{{"name", name_column(table, file_name, diagnostics)}};
  for (const auto& [field, place] : fields) {
    if (const std::optional<std::size_t> column = table.column(field)) {
      columns[table.headings[*column]] = *column;
    } else {
      diagnostics.error(place, fmt::format("{} has no column {}", file_name, in_quotes(field)),
                        table.headings.empty() ? "it has names alone." : suggest(field, table.headings));
    }
  }

  Roster roster;
  for (const TableRow& row : table.rows) {
    Roster::Pupil& pupil = roster.pupils.emplace_back(Roster::Pupil{Json::object(), 1, row.place});
    for (const auto& [heading, column] : columns) {
      Json cell = replaced(row.cells[column], "\n", " ");
      cell.place = row.place;
      pupil.cells.set(heading, cell_form().read(cell, {diagnostics}));
    }
    if (row.cells[columns["name"]].empty())
      diagnostics.error(row.place, "this row has no name", "give it one, or remove the row.");
  }
  diagnostics.stop_if_failed();
  rank_namesakes(table, roster.pupils);
  warn_of_title(table, diagnostics);
  return roster;
}

void store_roster(const Roster& roster, Json& manifest) {
  Json rows = Json::list();
  for (const Roster::Pupil& pupil : roster.pupils)
    rows.items.push_back(Json::object({{"cells", pupil.cells}, {"rank", pupil.rank}}));
  manifest.set("rows", std::move(rows));
  manifest.set("merged", roster.merged);
}

Roster restore_roster(const Json& manifest) {
  Roster roster{{}, manifest["merged"].flag};
  Diagnostics diagnostics;
  for (const Json& row : manifest["rows"].items) {
    Roster::Pupil pupil{Json::object(), whole_form(1, kMostPupils).read(row["rank"], {diagnostics}).whole(), row.place};
    for (const Json& cell : row["cells"].items) pupil.cells.set(cell.key, cell_form().read(cell, {diagnostics}));
    if (pupil.name().empty()) diagnostics.error(row.place, "this row has no name");
    roster.pupils.push_back(std::move(pupil));
  }
  if (roster.pupils.size() > (roster.merged ? kMostPupils : 1) || (roster.merged && roster.pupils.empty()))
    diagnostics.error(manifest.place, "this manifest has the wrong number of rows");
  diagnostics.stop_if_failed();
  return roster;
}

void warn_of_unfilled_name(const Json& typed, Diagnostics& diagnostics) {
  for_each_field(typed, [&](const Json& value, const std::string& field, const Surroundings& /*where*/) {
    if (same_heading(field, "name"))
      diagnostics.warn(value.place,
                       fmt::format("{} is filled in only from a class list", in_quotes('{' + field + '}')));
  });
}

void mark_fields(Json& typed) {
  for_each_field(typed, [](Json& value, const std::string& /*field*/, const Surroundings& /*where*/) {
    // Values from one option of the command line all share a place.
    const std::shared_ptr<const Source> source = value.place.source;
    if (!source || source->text.empty())
      value.place.source = std::make_shared<const Source>(source ? *source : Source());
  });
}

Json filled(Json typed, const Roster::Pupil& pupil) {
  // A cell's own braces are text, so they stand in as a byte that no text has until every field is filled.
  constexpr std::string_view kBrace = "\x01";
  std::vector<Json*> texts;
  for_each_field(typed, [&](Json& value, const std::string& field, const Surroundings& /*where*/) {
    const auto cell =
        std::ranges::find_if(pupil.cells.items, [&](const Json& one) { return same_heading(one.key, field); });
    if (cell == pupil.cells.items.end()) return;
    value.text = replaced(value.text, '{' + field + '}', replaced(cell->text, "{", kBrace));
    texts.push_back(&value);
  });
  // A word joiner prints as nothing, and keeps a label or a title from taking the brace for a field of its own.
  for (Json* text : texts) text->text = replaced(text->text, kBrace, "{\u2060");
  return typed;
}

Json unfilled(Json keys, const Json& typed) {
  std::map<std::pair<const Source*, std::size_t>, std::string> texts;
  for_each_field(typed, [&](const Json& value, const std::string& /*field*/, const Surroundings& /*where*/) {
    texts[{value.place.source.get(), value.place.offset}] = value.text;
  });
  restore_fields(keys, texts);
  return keys;
}

bool fields_shape_mazes(const Json& typed) {
  bool found = false;
  for_each_field(typed, [&](const Json& /*value*/, const std::string& /*field*/, const Surroundings& where) {
    found = found || where.in_maze;
  });
  return found;
}

void give_to(const Roster::Pupil& pupil, Book& book) {
  book.owner = pupil.distinct_name();
  // Frozen, in both formats.
  book.seed = fmt::format("{}\n{}\n{}", book.seed, pupil.name(), pupil.rank);
}

}  // namespace mazebook::spec
