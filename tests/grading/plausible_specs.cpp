#include "grading/plausible_specs.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"

namespace mazebook::testing {
namespace {

using Keys = std::vector<std::string>;

class SpecWriter {
 public:
  explicit SpecWriter(const std::string& seed) : random_(seed, "spec") {}

  Keys keys() {
    Keys keys = page();
    if (chance(45)) {
      keys.push_back(
          one_of("theme", "christmas dinosaurs fairy-tale farm halloween jungle ocean space sweets vehicles"));
    } else if (chance(30)) {
      keys.push_back(one_of("template", "kids worksheet large-print"));
    }
    const int sort = between(1, 10);
    for (const std::string& key : sort <= 4 ? mix() : (sort <= 6 ? kind() : look())) keys.push_back(key);
    if (chance(90)) keys.push_back(R"("difficulty": )" + difficulty());
    return keys;
  }

 private:
  int between(int least, int most) { return least + static_cast<int>(random_.fraction() * (most - least + 1)); }
  bool chance(int percent) { return between(1, 100) <= percent; }
  std::string pick(const Keys& choices) { return choices[between(0, static_cast<int>(choices.size()) - 1)]; }
  std::string word(std::string_view words) { return '"' + pick(split(words, ' ')) + '"'; }
  std::string one_of(std::string_view key, std::string_view words) {
    return fmt::format(R"("{}": {})", key, word(words));
  }

  std::string picture() {
    return word("red-heart star owl t-rex rocket elephant butterfly spider-web cat-face turtle unicorn crab sailboat");
  }

  Keys page() {
    const int per_page = std::stoi(pick(split("1 1 1 1 1 1 1 2 2 4", ' ')));
    return {one_of("trim", "letter letter letter a4 a4 8.5x11 8x10 7x10 6x9 a5 5.5x8.5 8.5x8.5 8.25x6"),
            fmt::format(R"("per_page": {}, "pages": {})", per_page, between(4, 12) / per_page)};
  }

  std::string settings_of(const std::string& kind) {
    if (kind == "word") return R"({"words": ["CAT", "RAINBOW", "CROCODILE"]})";
    if (kind == "reveal") return fmt::format(R"({{"picture": {}}})", word("red-heart star owl t-rex rocket elephant"));
    if (kind == "trail") return pick({R"({"count_by": 1})", R"({"count_by": 25})", R"({"letters": "abcdefghijklm"})"});
    if (kind != "sums") return fmt::format(R"({{"count": {}}})", between(2, 3));
    const std::string operations = pick({R"("+")", R"("+", "-")", R"("×")", R"("+", "-", "×", "÷")"});
    return fmt::format(R"({{"operations": [{}], "up_to": {}}})", operations, pick({"10", "20", "100", "1000"}));
  }

  Keys kind() {
    const std::string name = pick(split("reveal word choice trail sums keys jump floors", ' '));
    Keys keys{fmt::format(R"("kind": "{}")", name)};
    if (name == "jump") return keys;
    if (chance(20)) keys.emplace_back(R"("shape": "hex")");
    if (chance(35)) keys.push_back(fmt::format(R"("{}": {})", name, settings_of(name)));
    if (name != "reveal" && name != "sums" && chance(12)) keys.push_back(R"("mask": )" + picture());
    return keys;
  }

  Keys look() {
    const int sort = between(1, 20);
    if (sort <= 6) return {};
    if (sort <= 11) return {one_of("shape", "hex triangle circle organic")};
    if (sort <= 13) return {R"("mask": )" + picture()};
    if (sort <= 15) return {R"("mask": [)" + joined({picture(), picture(), picture()}) + "]"};
    if (sort > 18) return {pick({R"("weave": 0.4)", R"("braid": 0.3)", R"("algorithm": "prim")"})};
    const Keys name{one_of("text", "Emma Noah Lily Mia Oliver Jack Charlotte Zoë Muhammad Isabella 7"),
                    one_of("style", "letters plaque")};
    return {R"("mask": {)" + joined(name) + "}"};
  }

  Keys mix() {
    Keys entries(between(2, 4));
    for (std::string& entry : entries) entry = "{" + joined(chance(65) ? kind() : look()) + "}";
    return {R"("mix": [)" + joined(entries) + "]"};
  }

  std::string difficulty() {
    const Keys names = split("toddler easy medium hard expert", ' ');
    const int sort = between(1, 18);
    if (sort <= 4) return std::to_string(between(1, 8));
    if (sort <= 8) return '"' + names[between(0, 3)] + '"';
    const int from = sort <= 15 ? between(1, 5) : between(0, 2);
    if (sort <= 15) return fmt::format(R"({{"from": {}, "to": {}}})", from, from + between(1, 4));
    return fmt::format(R"({{"from": "{}", "to": "{}"}})", names[from], names[from + between(1, 2)]);
  }

  Random random_;
};

}  // namespace

std::string plausible_spec(const std::string& seed, int format) {
  return fmt::format(R"({{"format": {}, "seed": "{}", {}}})", format, seed, joined(SpecWriter(seed).keys()));
}

}  // namespace mazebook::testing
