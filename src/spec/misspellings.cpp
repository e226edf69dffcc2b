#include "spec/misspellings.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "puzzle/parts/paths.hpp"

// Children mostly write what they hear. So slips that keep a word's sound come first, then a letter doubled or left
// single, and last two letters swapped or one dropped, which any word allows. A slip that lands on another word would
// put two right spellings at one fork, so each is looked up.

namespace mazebook::spec {

std::span<const EmbeddedFile> word_lists();

namespace {

constexpr std::size_t kMostMisspellings = 3;

// What is right, and what is written for it. A word is matched as ^word$. Mazes depend on this list and its order.
constexpr std::string_view kSlips =
    "tion>shun sion>shun ture$>cher ought>ort aught>ort ould>ood eigh>ay ight>ite ough>uff cause>cos ie>ei ei>ie "
    "eau>o ^kn>n ^wr>r ^wh>w mb$>m ph>f sch>sk tch>ch dge>ge que$>k qu>kw ck>k "
    "ß>ss ä>e äu>eu tz>z ó>u rz>ż ż>rz ą>on ę>en ç>s ñ>n é>e è>é ê>e á>a í>i ú>u ã>a ij>ei "
    "ous$>us ful$>full ly$>ley ally$>aly able$>ible ible$>able ence$>ance ance$>ence ent$>ant ant$>ent ary$>ery "
    "ery$>ary ate$>ite ite$>ate le$>el el$>le al$>le er$>a or$>er ar$>er our$>er ed$>d "
    "aid>ed ea>ee ee>ea ai>ay ay>ai oa>ow ow>ou ou>ow oo>u oi>oy oy>oi ew>oo ue$>oo au>or aw>or eo>ee ir>er ur>er "
    "ear>er sc>s ce>se ci>si ca>ka co>ko cu>ku se$>ce se$>ze ge>je x>cks y$>ey ar>er ate$>ait ake$>aik ame$>aim e$>";

bool is_english_word(std::string_view word) {
  static const std::unordered_set<std::string_view> words = [] {
    std::unordered_set<std::string_view> all;
    for (const EmbeddedFile& file : word_lists()) {
      const std::string_view text = file.bytes();
      for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        all.insert(text.substr(at, end - at));
      }
    }
    return all;
  }();
  return words.contains(word);
}

bool is_among_letters(std::string_view letters, const std::string& letter) {
  return letter.size() == 1 && letters.find(letter) != std::string_view::npos;
}

/// Of a word in lower case, the likeliest first. Some may be words.
std::vector<std::string> slips_of(const std::string& word) {
  const std::vector<std::string> letters = kinds::letters_of(word);
  const std::size_t count = letters.size();
  std::vector<std::string> slips;
  const auto put = [&](std::size_t at, std::size_t length, const std::string& instead) {
    std::string& slip = slips.emplace_back();
    for (std::size_t i = 0; i < count; ++i) slip += i == at ? instead : (i > at && i < at + length ? "" : letters[i]);
  };
  const auto is_vowel = [&](std::size_t at) { return is_among_letters("aeiouy", letters[at]); };

  for (std::size_t i = 1; i < count; ++i) {
    if (letters[i] == letters[i - 1] && !is_vowel(i)) put(i, 1, "");
  }
  const std::string marked = '^' + word + '$';
  for (const std::string& rule : split(kSlips, ' ')) {
    const std::size_t arrow = rule.find('>');
    const std::size_t at = marked.find(rule.substr(0, arrow));
    if (at == std::string::npos) continue;
    std::string slip = std::string(marked).replace(at, arrow, rule.substr(arrow + 1));
    std::erase_if(slip, [](char letter) { return letter == '^' || letter == '$'; });
    slips.push_back(std::move(slip));
  }
  for (std::size_t i = 1; i < count; ++i) {
    if (is_among_letters("bcdfglmnprst", letters[i]) && is_vowel(i - 1) && (i + 1 == count || is_vowel(i + 1)))
      put(i, 1, letters[i] + letters[i]);
  }
  for (std::size_t i = 1; i + 1 < count; ++i) put(i, 2, letters[i + 1] + letters[i]);
  for (std::size_t i = 1; i + 1 < count; ++i) put(i, 1, "");
  for (std::size_t i = count; i-- > 0;) put(i, 1, letters[i] + letters[i]);
  return slips;
}

}  // namespace

std::vector<std::string> misspellings_of(const std::string& word, const std::set<std::string>& right) {
  const std::string small = plain_lowercase(word);
  const auto in_own_case = [&](const std::string& slip) {
    if (word == small) return slip;
    return word == capitals(word) ? capitals(slip) : capitalised(slip);
  };
  std::vector<std::string> found;
  for (const std::string& slip : slips_of(small)) {
    if (found.size() == kMostMisspellings) break;
    if (slip == small || right.contains(slip) || is_english_word(slip) || characters_of(slip).size() < 2) continue;
    if (std::ranges::count(found, in_own_case(slip)) == 0) found.push_back(in_own_case(slip));
  }
  if (found.empty()) found.push_back(word + kinds::letters_of(word).back() + kinds::letters_of(word).back());
  return found;
}

}  // namespace mazebook::spec
