#include <fmt/format.h>

#include <set>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "fuzz/readers.hpp"
#include "spec/keys.hpp"
#include "spec/template.hpp"
#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

/// Values that the schema offers, those just past its limits, and one of every other kind, at every depth.
std::vector<Json> probes_of(const Json& schema) {
  std::vector<Json> probes{true, 1, 0.5, "", "no such thing", Json::list(), Json::object({{"no_such_key", 1}})};
  for (const char* offer : {"enum", "examples", "default"}) {
    for (Json& value : schema[offer].each()) probes.push_back(std::move(value));
  }
  if (schema.has("minimum")) {
    const double least = schema["minimum"].number;
    const double most = schema["maximum"].number;
    probes.insert(probes.end(), {least - 1, least, most, most + 1});
  }
  if (schema.has("maxLength")) {
    for (const int over : {0, 1}) probes.emplace_back(std::string(schema["maxLength"].whole() + over, 'a'));
  }
  for (const Json& alternative : schema["anyOf"].items) {
    for (Json& value : probes_of(alternative)) probes.push_back(std::move(value));
  }
  if (schema.has("items")) {
    for (const Json& value : probes_of(schema["items"])) probes.push_back(Json::list({value}));
  }
  for (const Json& property : schema["properties"].items) {
    for (const Json& value : probes_of(property)) {
      Json object = Json::object({{property.key, value}});
      for (const Json& needed : schema["required"].items) object.set(needed.text, value);
      probes.push_back(std::move(object));
    }
  }
  return probes;
}

/// For each document, '1' if an independent validator takes it and '0' if not.
std::string verdicts_of(const Json& schema, const std::vector<Json>& documents) {
  const Workspace folder;
  folder.write("in.json", to_compact_text(Json::list({schema, Json::list(documents)})));
  return folder.ok(R"sh(/usr/bin/python3 -c '
import json, jsonschema
schema, documents = json.load(open("in.json", "rb"))
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
print("".join(str(int(validator.is_valid(document))) for document in documents), end="")')sh");
}

TEST_CASE("the reader takes whatever the schema does, and the schema takes what the reader makes of it") {
  for (const Form* form : {&spec_form(), &template_form()}) {
    std::vector<Json> probes;
    std::vector<Json> cleaned;
    std::string taken;
    std::set<std::string> seen;
    for (Json& probe : probes_of(form->schema)) {
      if (form == &spec_form() && probe.is(Json::Kind::object) && !probe.has("pages")) probe.set("pages", 1);
      if (!seen.insert(to_compact_text(probe)).second) continue;
      Diagnostics diagnostics;
      Json clean = form->read(probe, {.diagnostics = diagnostics, .format = newest_format()});
      taken += diagnostics.failed() ? '0' : '1';
      if (!diagnostics.failed()) cleaned.push_back(std::move(clean));
      probes.push_back(std::move(probe));
    }
    REQUIRE(cleaned.size() > 100);
    REQUIRE(probes.size() > cleaned.size() + 100);

    const std::size_t count = probes.size();
    probes.insert(probes.end(), cleaned.begin(), cleaned.end());
    const std::string valid = verdicts_of(schema_of(*form, "test"), probes);
    REQUIRE(valid.size() == probes.size());
    for (std::size_t i = 0; i < probes.size(); ++i) {
      CAPTURE(to_compact_text(probes[i]).substr(0, 700));
      CHECK((i < count ? valid[i] <= taken[i] : valid[i] == '1'));
    }
  }
}

void check_documented(const Json& schema, const std::string& manual) {
  for (const Json& key : schema["properties"].items) {
    CAPTURE(key.key);
    CHECK(contains(manual, '`' + key.key + '`'));
    if (key.key != "labels") check_documented(key, manual);  // The manual points to the English file for those.
  }
  if (schema.has("items")) check_documented(schema["items"], manual);
}

TEST_CASE("the manual names every key of a spec") {
  std::string manual;
  for (const char* page : {"spec", "covers", "kinds"})
    manual += read_file(fmt::format("{}/docs/{}.md", MAZEBOOK_SOURCE_DIR, page), kMegabyte);
  check_documented(spec_form().schema, manual);
}

std::string built_in(std::string_view folder, const std::string& name) {
  return std::string(find_embedded(project_files(), fmt::format("{}/{}.json", folder, name)).value_or(""));
}

TEST_CASE("the examples meet their schemas, and a spec needs its pages") {
  for (const auto& [folder, form] : {std::pair{"configs", &spec_form()}, {"templates", &template_form()}}) {
    std::vector<Json> examples;
    for (const std::string& name : project_file_stems(folder))
      examples.push_back(parse_json(name, built_in(folder, name)));
    REQUIRE(!examples.empty());
    CHECK(verdicts_of(schema_of(*form, "test"), examples) == std::string(examples.size(), '1'));
  }
  const Json specs = parse_json({}, R"([{}, {"sections": [{}]}, {"sections": [{"pages": 1}]},
                                       {"pages": 1, "sections": [{}]}])");
  CHECK(verdicts_of(schema_of(spec_form(), "test"), specs.items) == "0011");
}

TEST_CASE("damaged specs, templates and sizes are read or refused, and what is read reads the same again") {
  std::vector<std::string> samples{"20 x 25", "8.5 x 11 in", "170x240mm", "12.5mm", "3:4", "#1f5fa8"};
  // Presets have few words of their own, and it is damage to words that is likeliest to be taken.
  samples.emplace_back(R"({"format": 3, "pages": 4, "title": "The Big Book of Mazes for Long Journeys",
"subtitle": "Forty winding ways through woods, caves and castles, from very easy to rather hard", "author": "Seaside Press",
"sections": [{"title": "Into the woods, where the paths are wide and the turnings few"}]})");
  samples.emplace_back(R"({"format": 1, "pages": 2, "title": "Irrgärten für Regentage und lange Fahrten",
"subtitle": "Zwei verschlungene Wege zum Knobeln, mit Lösungen am Ende des Buches", "seed": "any words are a seed"})");
  samples.emplace_back(
      R"({"format": 3, "pages": 6, "theme": "pirates", "age": "4-6", "title": "All Aboard for the Treasure Islands",
"subtitle": "Rivers to sail, beaches to cross and caves to creep through, for pirates who have just lost a tooth",
"hero": {"name": "Captain Amelia"}, "author": "The Little Lighthouse Press at the End of the Harbour Wall"})");
  for (const char* folder : {"configs", "templates"}) {
    for (const std::string& name : project_file_stems(folder)) samples.push_back(built_in(folder, name));
  }
  for (const std::string& sample : samples) {
    CAPTURE(sample);
    REQUIRE(exercise_readers(sample) > 0);
  }
  const std::vector<std::string> pieces =
      split("|0|9|-|.|,|e9|x| |\"|\\|\\u0000|\\u001b|\x1b|\xFF|\u0301|\u00a0|null|[|]|{|}|/*|//|\n|99999999999", '|');
  Random random("readers", "damage");
  int taken = 0;
  constexpr int kRounds = 3000;
  for (int round = 0; round < kRounds; ++round) {
    std::string text = samples[round % samples.size()];
    for (int edits = round % 5 == 0 ? 2 : 1; edits > 0; --edits)
      text.replace(random.below(text.size() + 1), random.below(3), pieces[random.below(pieces.size())]);
    CAPTURE(text);
    taken += static_cast<int>(exercise_readers(text) > 0);
  }
  CHECK(taken > kRounds / 10);
  CHECK(taken < kRounds * 9 / 10);
}

TEST_CASE("any sum of the schema's own values is read or refused") {
  Random random("readers", "sums");
  int taken = 0;
  for (const Form* form : {&spec_form(), &template_form()}) {
    const std::vector<Json> probes = probes_of(form->schema);
    for (int round = 0; round < 50; ++round) {
      Json sound = form == &spec_form() ? Json::object({{"format", 1 + round % 3}, {"pages", 3}}) : Json::object();
      // Most probes are wrong by design, so a sum grows only by those that were taken.
      for (int keys = 0; keys < 20; ++keys) {
        Json document = sound;
        for (const Json& member : probes[random.below(probes.size())].items) document.set(member.key, member);
        CAPTURE(to_text(document));
        if (exercise_readers(to_text(document)) == 0) continue;
        sound = document;
        ++taken;
      }
    }
  }
  CHECK(taken > 200);
}

}  // namespace
}  // namespace mazebook::testing
