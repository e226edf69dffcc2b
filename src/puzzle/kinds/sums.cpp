#include <algorithm>
#include <iterator>
#include <map>

#include "base/text.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"
#include "puzzle/parts/questions.hpp"

// One answer stands on each passage, where the boxes at both ends see it. It is right for one of them at most.
namespace mazebook::puzzle::kinds::sums {
namespace {

constexpr int kStepsForQuestion = 11;
constexpr int kStepsForWrongWay = 1;
constexpr int kStepsForUsualBox = 15;
constexpr int kDraws = 60;

/// Deals questions, and repeats none while another will do.
class Deck {
 public:
  Deck(const KindSettings& settings, Random random) : settings_(settings), random_(random) {}

  Question draw() {
    return settings_.questions ? random_.pick(*settings_.questions)
                               : random_sum(settings_.operations, settings_.up_to, random_);
  }

  template <typename Suits>
  std::optional<Question> deal(Suits suits) {
    std::optional<Question> best;
    for (int draws = 0; draws < kDraws && (!best || dealt_[best->text] > 0); ++draws) {
      Question question = draw();
      if ((!best || dealt_[question.text] < dealt_[best->text]) && suits(question)) best = std::move(question);
    }
    if (best) ++dealt_[best->text];
    return best;
  }

  /// One of the question's own slips, or else another question's answer.
  template <typename Suits>
  std::optional<std::string> wrong_answer(const Question& question, Suits suits) {
    std::vector<std::string> slips = question.slips;
    random_.shuffle(slips);
    if (!settings_.questions) {
      for (const int off : {2, -2, 3, -3, 4, 5}) {
        if (const int slip = std::stoi(question.answer) + off; slip >= 0) slips.push_back(std::to_string(slip));
      }
    }
    for (std::string& slip : slips) {
      if (suits(slip)) return slip;
    }
    for (int draws = 0; settings_.questions && draws < kDraws; ++draws) {
      if (std::string other = draw().answer; suits(other)) return other;
    }
    return std::nullopt;
  }

 private:
  const KindSettings& settings_;
  Random random_;
  std::map<std::string, int> dealt_;
};

class BoxWriter {
 public:
  BoxWriter(const Attempt& attempt, Maze& maze)
      : maze_(maze),
        grid_(*maze.grid),
        uncorrected_(attempt.recipe.settings.uncorrected),
        deck_(attempt.recipe.settings, attempt.stream("questions")),
        questions_(grid_.cell_count()),
        meanings_(grid_.cell_count()) {}

  /// Gives a box a question whose answer is not yet to be seen from it, nor from the box that it will lead to.
  bool ask(int cell, int next) {
    std::optional<Question> question =
        deck_.deal([&](const Question& tried) { return is_new(tried.answer, cell, next); });
    if (!question) return false;
    questions_[cell] = std::move(*question);
    show(cell, questions_[cell].answer);
    maze_.signs.push_back({cell, kNone, role::kQuestion, questions_[cell].text});
    if (next != kNone) write(cell, next, questions_[cell].answer);
    return true;
  }

  /// Writes a wrong answer on each blank way out of a box, where one suits. Returns how many.
  int mislead(int cell, bool into_finish) {
    int count = 0;
    for (const Link link : grid_.neighbours(cell)) {
      if (maze_.walls[link.wall] == WallState::open || (link.cell == maze_.finish.cell && !into_finish)) continue;
      const std::optional<std::string> wrong = deck_.wrong_answer(
          questions_[cell], [&](const std::string& tried) { return is_new(tried, cell, link.cell); });
      if (!wrong) continue;
      write(cell, link.cell, *wrong);
      ++count;
    }
    return count;
  }

  [[nodiscard]] int length_of_question(int cell) const {
    return static_cast<int>(characters_of(questions_[cell].text).size());
  }

 private:
  const std::vector<std::string>& readings(const std::string& answer) {
    std::vector<std::string>& known = readings_[answer];
    if (known.empty()) known = uncorrected_ ? std::vector{meaning_of(answer)} : readings_of(answer);
    return known;
  }

  void show(int box, const std::string& answer) {
    std::ranges::copy(readings(answer), std::back_inserter(meanings_[box]));
  }

  bool is_new(const std::string& answer, int cell, int other) {
    const std::vector<std::string>& own = readings(answer);
    const auto sees = [&](int box) {
      return box != kNone && std::ranges::find_first_of(own, meanings_[box]) != own.end();
    };
    return !sees(cell) && !sees(other);
  }

  void write(int cell, int other, const std::string& answer) {
    const int wall = grid_.wall_between(cell, other);
    maze_.walls[wall] = WallState::open;
    maze_.signs.push_back({kNone, wall, role::kAnswer, answer});
    for (const int box : {cell, other}) show(box, answer);
  }

  Maze& maze_;
  const Grid& grid_;
  bool uncorrected_;
  Deck deck_;
  std::map<std::string, std::vector<std::string>> readings_;
  std::vector<Question> questions_;
  std::vector<std::vector<std::string>> meanings_;  // For each box, of its own answer and of those on its passages.
};

/// The boxes off the route have right answers too, so that a slip does not show at once. None leads to the route.
bool write_other_boxes(BoxWriter& writer, Maze& maze, const Cells& route, Random& random) {
  Flags on_route(maze.cells.size());
  for (const int cell : route) on_route[cell] = 1;
  Cells others;
  for (int cell = 0; cell < std::ssize(on_route); ++cell) {
    if (on_route[cell] == 0) others.push_back(cell);
  }
  random.shuffle(others);
  for (const int cell : others) {
    Cells ways;
    for (const Link link : maze.grid->neighbours(cell)) {
      if (on_route[link.cell] == 0 && maze.walls[link.wall] == WallState::closed) ways.push_back(link.cell);
    }
    const bool leads_on = !ways.empty() && writer.ask(cell, random.pick(ways));
    if (!leads_on && !writer.ask(cell, kNone)) return false;
  }
  for (const int cell : others) writer.mislead(cell, true);
  return true;
}

std::optional<Graded> attempt_sums(const Attempt& attempt) {
  Maze maze = uncarved(attempt);
  Random random = attempt.stream("route");
  // In a corner there would be no wrong way to take.
  const auto offers_choice = [&](int cell, const Flags& /*on_route*/) {
    return cell == maze.finish.cell || maze.grid->neighbours(cell).size() > 2;
  };
  const int length = std::max((aim_of(attempt) + random.below(kStepsForUsualBox)) / kStepsForUsualBox, 3) + 1;
  const Cells route = route_of_length(maze, length, offers_choice, random);
  if (route.size() < 4) return std::nullopt;

  BoxWriter writer(attempt, maze);
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    if (!writer.ask(route[i], route[i + 1])) return std::nullopt;
  }
  Assessment assessment;
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    assessment.decisions += writer.mislead(route[i], false);
    const int wrong_ways = maze.passage_count(route[i]) - (i == 0 ? 1 : 2);
    if (wrong_ways == 0) return std::nullopt;
    const int reading = std::min(writer.length_of_question(route[i]), 9) / 2;
    assessment.score += (kStepsForQuestion + kStepsForWrongWay * std::min(wrong_ways, 2) + reading) * kScorePerStep;
  }
  if (!write_other_boxes(writer, maze, route, random)) return std::nullopt;
  std::sort(maze.signs.begin(), maze.signs.end(),
            [](const Sign& a, const Sign& b) { return std::pair(a.wall, a.cell) < std::pair(b.wall, b.cell); });
  maze.task = {.label = "sums_task", .board = Board::boxes, .own_sums = !attempt.recipe.settings.questions};
  return Graded{std::move(maze), std::move(assessment)};
}

Rules rules_of_sums(const Recipe& recipe, const Maze& maze) {
  const auto answer_to = [bank = recipe.settings.questions](const std::string& text) {
    if (!bank) return std::to_string(value_of_sum(text));
    return std::find_if(bank->begin(), bank->end(), [&](const Question& asked) { return asked.text == text; })->answer;
  };
  return {[&maze, answer_to, questions = signs_by_cell(maze, role::kQuestion),
           answers = signs_by_wall(maze, role::kAnswer)](State from, std::vector<State>& next) {
    if (questions[from.cell] == nullptr) return;
    const std::string right = answer_to(questions[from.cell]->text);
    for (const Link link : maze.grid->neighbours(from.cell)) {
      if (answers[link.wall] != nullptr && answers[link.wall]->text == right) next.push_back({link.cell});
    }
  }};
}

BoxMeasures widest_texts(const KindSettings& settings) {
  if (!settings.questions) {
    // The limit itself is rare, and the padding of a box holds its extra digit.
    const std::string most = std::to_string(settings.up_to <= 10 ? settings.up_to : settings.up_to - 1);
    const bool adds = settings.operations.find_first_of("+-") != std::string::npos;
    return {wrapped_width(most + " ÷ " + (adds ? most : "12")), wrapped_width(most)};
  }
  return {settings.widest_question, settings.widest_answer};
}

Limits limits_of_sums(const Recipe& recipe) {
  const double ems = widest_texts(recipe.settings).pitch(traits_of(recipe.shape).right_angles);
  return {.highest_level = 7,
          .cell = 9 * ems,
          .answer_cell = 7.1 * ems,
          .least_cells = recipe.settings.aim > 4 * kStepsForUsualBox - 4 ? 12 : 9,
          .most_cells = 400};
}

}  // namespace

Kind kind() {
  return {.name = "sums",
          .summary = "Each box asks a question, and the right answer leads on",
          .shapes = {Shape::square, Shape::hex},
          .openings = {Openings::opposite, Openings::corners},
          .outlines = false,
          .steps_per_cell = 7.3,
          .steers = true,
          .settle =
              [](Recipe& recipe, double /*aspect*/) {
                KindSettings& settings = recipe.settings;
                if (settings.operations.empty()) settings.operations = "+-";
                if (settings.up_to == 0)
                  settings.up_to = settings.operations.find_first_of("*/") == std::string::npos ? 20 : 100;
              },
          .limits = limits_of_sums,
          .attempt = attempt_sums,
          .remedy = "puzzle.sums_needs",
          .rules = rules_of_sums,
          .example =
              [](Recipe& recipe) {
                recipe.size = {3, 3};
                recipe.settings = {.operations = "+", .up_to = 9};
              }};
}

}  // namespace mazebook::puzzle::kinds::sums
