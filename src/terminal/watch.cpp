#include "terminal/watch.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "terminal/replay.hpp"
#include "terminal/screen.hpp"
#include "terminal/window.hpp"

namespace mazebook::terminal {
namespace {

constexpr int kFrameMilliseconds = 33;
// A longer gap between frames was spent stopped, and the film goes on from where it was.
constexpr double kLongestFrameSeconds = 0.25;

void require_watchable(const WatchOptions& options) {
  if (!std::isfinite(options.speed) || options.speed <= 0) {
    throw InputError(phrase("terminal.bad_speed"), phrase("terminal.usual_speed"));
  }
  if (options.count < 0) throw InputError(phrase("terminal.negative_count"), phrase("terminal.endless_count"));
  if (options.recipes.empty()) throw InputError(phrase("terminal.no_algorithm"));
  for (const Recipe& recipe : options.recipes) {
    require_square_cells(recipe.shape, is_fitted(recipe), recipe.terrain != nullptr);
    if (const auto conflict = find_conflict(recipe)) throw InputError(conflict->message, conflict->hint);
  }
  if (isatty(STDOUT_FILENO) == 0) {
    throw InputError(phrase("terminal.needs_terminal"), phrase("terminal.use_maze_command"));
  }
}

Recipe fitted_to(Window window, Recipe recipe) {
  if (recipe.size == Size{}) recipe.size = size_to_fill(recipe.algorithm, window);
  return recipe;
}

/// The picture in the middle of the window, and the caption on its last line.
Canvas framed(const Canvas& picture, const std::string& caption, Window window) {
  Canvas frame(window.columns, window.rows);
  const auto centred = [](int room, int size) { return std::max(room - size, 0) / 2; };
  frame.paste(picture, centred(window.columns, picture.columns()), centred(window.rows - 1, picture.rows()));
  if (picture.rows() < window.rows) {
    const int width = static_cast<int>(characters_of(caption).size());
    frame.write(caption, centred(window.columns, width), window.rows - 1, kFaintGrey);
  }
  return frame;
}

/// Plays a maze on from `progress`, which runs from 0 to 1, until it is over or something happens.
Screen::Event play(Screen& screen, const Recipe& wanted, const std::string& seed, const WatchOptions& options,
                   double& progress) {
  const Window window = current_window();
  const Recipe recipe = fitted_to(window, wanted);
  Replay replay(recipe, seed, options.ascii, colour_allowed());
  const std::string caption =
      fmt::format("{}   {}   seed {}   q quits", name_of(recipe.algorithm), to_string(recipe.size), seed);
  while (true) {
    const auto frame_start = std::chrono::steady_clock::now();
    screen.show(framed(replay.frame_at(progress * replay.length()), caption, window));
    const Screen::Event event = screen.wait(kFrameMilliseconds);
    if (event != Screen::Event::none || progress == 1) return event;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - frame_start;
    progress =
        std::min(progress + std::min(taken.count(), kLongestFrameSeconds) * options.speed / replay.length(), 1.0);
  }
}

}  // namespace

void watch(const WatchOptions& options) {
  require_watchable(options);
  Screen screen(colour_allowed());
  for (long long done = 0; options.count == 0 || done < options.count; ++done) {
    const Recipe& recipe = options.recipes[done % options.recipes.size()];
    const std::string seed = done == 0 ? options.seed : fmt::format("{}-{}", options.seed, done + 1);
    double progress = 0;
    // After a resize, the maze that fits the new window takes over at the same stage.
    Screen::Event event = Screen::Event::resized;
    while (event == Screen::Event::resized) event = play(screen, recipe, seed, options, progress);
    if (event == Screen::Event::quit) return;
  }
}

}  // namespace mazebook::terminal
