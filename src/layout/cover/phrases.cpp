#include "layout/cover/phrases.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"

namespace mazebook::layout {
namespace {

// Titles are often not in the language of the book's labels, so every list holds all languages.

/// Prepositions and conjunctions: a line may well start with one, and never ends with one.
constexpr std::string_view kLinkingWords =
    " for of and & + with to in on at from by or without through für fur und mit von ab bis zum zur im aus pour de des"
    " du et avec dès à au aux en para y con del per e di da dei della com dos das voor met van vanaf tot dla z od do w "
    "i"
    " för och med från till og til fra için для и с от до з та ";
/// Articles and the like, which belong to the word after them.
constexpr std::string_view kLeadingWords =
    " the a an my your our der die das ein eine mein meine le la les un une mon mes el los las mi mis il lo gli o os as"
    " um uma meu meus het een mijn moje min mina ";
/// Words that belong to a number after them.
constexpr std::string_view kCountedWords =
    " age ages aged book vol vol. volume level levels grade grades part no. # alter band buch teil stufe klasse âge "
    "tome"
    " livre niveau edad edades libro volumen nivel età livello idade idades livro leeftijd deel boek wiek tom część"
    " ålder del ";
/// Words that belong to a number before them.
constexpr std::string_view kUnitWords =
    " year years yrs year-olds months jahre jahren ans años anni anos jaar lat år лет років ";
constexpr std::array<std::string_view, 7> kSetPhrases{"large print", "year olds", "years old",      "year old",
                                                      "and up",      "& up",      "gros caractères"};
constexpr std::array<std::string_view, 11> kMazeStems{"maze",     "labyrint", "laberint", "labirint",
                                                      "labirynt", "doolho",   "irrgärt",  "лабиринт",
                                                      "лабіринт", "迷",       "めいろ"};

constexpr double kAtPause = -0.25;
constexpr double kBeforeAside = -0.05;
constexpr double kBetweenWords = 0.16;
constexpr double kInsideAside = 0.5;
constexpr double kInsideWord = 1.2;

bool is_among(std::string_view list, const std::string& word) {
  return list.find(' ' + word + ' ') != std::string_view::npos;
}

bool ends_with_any(const std::string& word, std::initializer_list<std::string_view> marks) {
  return std::any_of(marks.begin(), marks.end(), [&](std::string_view mark) { return word.ends_with(mark); });
}

bool is_lone_mark(const std::string& word) { return is_among(" - – — : ! ? | · / ", word); }

bool is_hiragana(char32_t character) { return character >= 0x3041 && character <= 0x309f; }

/// Chinese and Japanese, which have no spaces.
bool is_ideographic(char32_t character) {
  return (character >= 0x3041 && character <= 0x9fff && character != U'ー') || character >= 0x20000;
}

/// The words of one line, with long compounds cut after their hyphens and ideographs one by one.
std::vector<Phrase> pieces_of(const std::string& line) {
  constexpr std::size_t kLongWord = 14;
  std::vector<Phrase> pieces;
  for (const std::string& word : split(line, ' ')) {
    const std::u32string characters = characters_of(word);
    for (std::size_t i = 0; i < characters.size(); ++i) {
      if (i == 0) {
        pieces.push_back({.gap = " "});
      } else if (is_ideographic(characters[i]) && !is_hiragana(characters[i]) && characters[i - 1] >= 0x3000) {
        pieces.push_back({.break_cost = is_hiragana(characters[i - 1]) ? 0 : kInsideWord});
      } else if (characters[i - 1] == '-' && characters.size() > kLongWord && !has_digit(word)) {
        pieces.push_back({.break_cost = kInsideAside});
      }
      pieces.back().text += utf8(characters[i]);
    }
  }
  return pieces;
}

/// Whether the word at `at` is the "Ages" of "Ages 4-8".
bool counts_next(const std::vector<std::string>& words, std::size_t at) {
  const std::string& word = words[at];
  return at + 1 < words.size() && has_digit(words[at + 1]) &&
         is_among(kCountedWords, word.starts_with('(') ? word.substr(1) : word);
}

/// The cost of ending a line before the word at `at`. Nothing if no line may end there.
std::optional<double> cost_before(const std::vector<std::string>& words, std::size_t at, bool in_aside) {
  const std::string& before = words[at - 1];
  const std::string& word = words[at];
  const bool in_range =
      (has_digit(before) && at + 1 < words.size() && has_digit(words[at + 1]) && is_among(kLinkingWords, word)) ||
      (at > 1 && has_digit(words[at - 2]) && is_lone_mark(before) && has_digit(word));
  if (in_range || is_lone_mark(word) || counts_next(words, at - 1)) return std::nullopt;
  if (ends_with_any(before, {":", "!", "?", ".", ";", "–", "—", "|", "·", ")"}) || before == "-") return kAtPause;
  if (is_among(kLinkingWords, before) || is_among(kLeadingWords, before)) return std::nullopt;
  if (has_digit(before) && is_among(kUnitWords, word)) return std::nullopt;
  const std::string pair = before + ' ' + word;
  if (std::any_of(kSetPhrases.begin(), kSetPhrases.end(), [&](auto set) { return pair.starts_with(set); }))
    return std::nullopt;
  if (before.ends_with(',') || word.starts_with('(') || counts_next(words, at) || is_among(kLinkingWords, word))
    return kBeforeAside;
  return in_aside ? kInsideAside : kBetweenWords;
}

void join(Phrase& phrase, const Phrase& next) {
  phrase.text += next.gap + next.text;
  phrase.names_mazes = phrase.names_mazes || next.names_mazes;
}

void add_line(std::vector<Phrase>& phrases, const std::string& line) {
  std::vector<Phrase> pieces = pieces_of(line);
  std::vector<std::string> words;
  words.reserve(pieces.size());
  for (const Phrase& piece : pieces) words.push_back(plain_lowercase(piece.text));
  bool in_aside = false;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    Phrase& piece = pieces[at];
    piece.starts_line = at == 0;
    // "Amazing" is no maze.
    piece.names_mazes = std::any_of(kMazeStems.begin(), kMazeStems.end(), [&](std::string_view stem) {
      return words[at].find(stem) != std::string::npos && words[at].find("amaze") == std::string::npos;
    });
    piece.qualifies = is_among(kLinkingWords, words[at]) || counts_next(words, at);
    // "for Clever / Kids" reads worse than "of Amazing / Mazes".
    const std::optional<double> cost =
        at == 0 || piece.gap.empty() ? piece.break_cost : cost_before(words, at, in_aside && !piece.names_mazes);
    in_aside = piece.qualifies || (in_aside && cost.value_or(1) > 0);
    if (!cost) {
      join(phrases.back(), piece);
      continue;
    }
    piece.break_cost = *cost;
    phrases.push_back(std::move(piece));
  }
}

}  // namespace

bool has_digit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

std::vector<Phrase> phrases_of(std::string_view title, int most) {
  std::vector<Phrase> phrases;
  for (const std::string& line : split(replaced(std::string(title), "\t", " "), '\n')) add_line(phrases, trimmed(line));
  // Short pairs go first, so that what is left can still make lines of one length.
  const auto worth = [&](std::size_t at) {
    const auto length = static_cast<double>(phrases[at - 1].text.size() + phrases[at].text.size());
    return length - 12 * phrases[at].break_cost + (phrases[at].starts_line ? 1e6 : 0);
  };
  while (std::ssize(phrases) > most) {
    std::size_t least = 1;
    for (std::size_t at = 2; at < phrases.size(); ++at) {
      if (worth(at) < worth(least)) least = at;
    }
    join(phrases[least - 1], phrases[least]);
    phrases.erase(phrases.begin() + static_cast<std::ptrdiff_t>(least));
  }
  return phrases;
}

}  // namespace mazebook::layout
