#include "terminal/watch.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "support/catch.hpp"
#include "support/workspace.hpp"
#include "terminal/drawing.hpp"
#include "terminal/pseudo_terminal.hpp"
#include "terminal/replay.hpp"

namespace mazebook::testing {
namespace {

constexpr Window kWindow{61, 20};
constexpr std::string_view kCaptionEnd = "quits";

const WatchOptions kEndless{.recipes = {{}}, .seed = "s"};
const WatchOptions kQuick{.recipes = {{}}, .seed = "s", .speed = 1000, .count = 1};

/// Whether the last word on the alternate screen, the cursor and wrapping undoes the first.
bool restores_screen(std::string_view output) {
  const auto ends_as = [&](const char* mode, char state) {
    return contains(output, mode) && output[output.rfind(mode) + std::string_view(mode).size()] == state;
  };
  return ends_as("\x1b[?1049", 'l') && ends_as("\x1b[?25", 'h') && ends_as("\x1b[?7", 'h');
}

/// All that `body` writes, which must end well.
std::string output_of(Window window, const std::function<void()>& body) {
  PseudoTerminal terminal(window, body);
  const std::string output = terminal.read_until("[exit 0]");
  CHECK(terminal.cooked());
  return output.substr(0, output.rfind("[exit"));
}

void redirect(int descriptor, const char* path) { dup2(open(path, O_RDWR), descriptor); }

TEST_CASE("a replay shows the carver's work a little at a time, then the finished maze, then its solution") {
  for (std::size_t i = 0; i < kAlgorithmNames.size(); ++i) {
    const Recipe recipe{.algorithm = static_cast<Algorithm>(i), .size = {12, 10}};
    CAPTURE(kAlgorithmNames[i]);
    const Maze maze = make_maze(recipe, "film");
    Replay replay(recipe, "film", false, true);
    std::vector<std::string> frames;
    for (int frame = 0; frame <= 1000; ++frame) {
      frames.push_back(replay.frame_at(replay.length() * frame / 1000).to_text(false));
    }
    const auto carved = std::ranges::find(frames, draw_as_text(maze, {}));
    REQUIRE(carved != frames.end());
    CHECK(std::set(frames.begin(), carved).size() > 50);
    CHECK(std::set(carved, frames.end()).size() > 8);
    CHECK(frames.back() == draw_as_text(maze, {.solution = true}));
  }
}

TEST_CASE("watch ends on the solved maze that fills the window, and restores the terminal") {
  for (std::size_t i = 0; i < kAlgorithmNames.size(); ++i) {
    Recipe recipe{.algorithm = static_cast<Algorithm>(i)};
    const bool ascii = i % 2 == 0;
    if (recipe.algorithm == Algorithm::kruskal) recipe.weave = 1;
    const std::string output = output_of(kWindow, [&] { watch({{recipe}, "s", 100, 1, ascii}); });
    CHECK(output.starts_with("\x1b[?1049h\x1b[?25l"));
    CHECK(restores_screen(output));
    CHECK(contains(output, "\x1b[38;5;"));
    CHECK(std::ranges::all_of(output, [](char byte) { return (byte & 0x80) == 0; }) == ascii);

    recipe.size = size_to_fill(recipe.algorithm, kWindow);
    const std::string solved = draw_as_text(make_maze(recipe, "s"), {.ascii = ascii, .solution = true});
    CHECK(Display(kWindow, output).text().substr(0, solved.size()) == solved);
  }
}

TEST_CASE("watch cycles its recipes, with a new seed each time") {
  const WatchOptions options{{{Algorithm::prim, Shape::square, {5, 4}}, {Algorithm::wilson}}, "s", 1000, 3};
  CHECK(contains(Display(kWindow, output_of(kWindow, [&] { watch(options); })).text(), "prim   5x4   seed s-3"));
}

TEST_CASE("under NO_COLOR there is no colour, and only what changes is written") {
  const std::string output = output_of(kWindow, [] {
    setenv("NO_COLOR", "1", 1);
    watch({{{}}, "s", 40, 1});
  });
  for (const char* colour : {"[38;", "[48;", "[39m", "[49m"}) CHECK_FALSE(contains(output, colour));
  CHECK(output.find("\x1b[2J") == output.rfind("\x1b[2J"));
  CHECK(Display(kWindow, output).needless_writes == 0);
}

TEST_CASE("the terminal is restored however watch is ended") {
  struct Ending {
    const char* keys;
    int signal;
    const char* result;
  };
  for (const Ending& ending : {Ending{"xq", 0, "[exit 0]"},
                               {"\x03", 0, "[signal 2]"},
                               {"", SIGTERM, "[signal 15]"},
                               {"", SIGHUP, "[signal 1]"}}) {
    CAPTURE(ending.result);
    PseudoTerminal terminal(kWindow, [] { watch(kEndless); });
    terminal.read_until(kCaptionEnd);
    CHECK_FALSE(terminal.cooked());
    terminal.type(ending.keys);
    terminal.signal(ending.signal);
    CHECK(restores_screen(terminal.read_until(ending.result)));
    CHECK(terminal.cooked());
  }
}

TEST_CASE("Ctrl-Z gives the terminal back until the job goes on") {
  PseudoTerminal terminal(kWindow, [] { watch(kEndless); });
  terminal.read_until(kCaptionEnd);
  for (int time = 0; time < 2; ++time) {
    terminal.type("\x1a");
    CHECK(restores_screen(terminal.read_until("[stopped]")));
    CHECK(terminal.cooked());
    terminal.signal(SIGCONT);
    CHECK(terminal.read_until(kCaptionEnd).starts_with("\x1b[?1049h"));
    CHECK_FALSE(terminal.cooked());
  }
  terminal.type("q");
  CHECK(restores_screen(terminal.read_until("[exit 0]")));
  CHECK(terminal.cooked());
}

TEST_CASE("a job in the background runs without being stopped") {
  PseudoTerminal terminal(
      kWindow, [] { watch(kQuick); }, PseudoTerminal::Job::background);
  CHECK(restores_screen(terminal.read_until("[exit 0]")));
}

TEST_CASE("watch follows a resize") {
  PseudoTerminal terminal(kWindow, [] { watch(kEndless); });
  CHECK(contains(terminal.read_until(kCaptionEnd), "15x9"));
  for (const Window window : {Window{101, 30}, {45, 10}}) {
    terminal.resize(window);
    terminal.read_until("\x1b[2J");
    const Display display(window, terminal.read_until(kCaptionEnd));
    CHECK(contains(display.text(), to_string(size_to_fill(Algorithm::backtracker, window))));
    CHECK(std::ranges::any_of(display.lines, [](const std::u32string& line) { return line.back() != U' '; }));
  }
}

TEST_CASE("watch stays inside a window too small for its maze") {
  const WatchOptions options{{{}, {Algorithm::pathfinder}, {.size = {30, 30}}}, "s", 1000, 3};
  for (const Window window : {Window{1, 1}, {3, 2}, {7, 30}, {90, 3}}) {
    CHECK_FALSE(Display(window, output_of(window, [&] { watch(options); })).text().empty());
  }
}

TEST_CASE("watch copes with input that has ended, or never ends") {
  for (const char* input : {"/dev/null", "/dev/zero"}) {
    const std::string output = output_of(kWindow, [&] {
      redirect(STDIN_FILENO, input);
      watch(kQuick);
    });
    CHECK(contains(Display(kWindow, output).text(), "━"));
  }
}

TEST_CASE("wrong options, and output that is no terminal, are refused before anything is drawn") {
  for (const WatchOptions& options : {WatchOptions{},
                                      {.recipes = {{}}, .speed = 0},
                                      {.recipes = {{}}, .speed = std::nan("")},
                                      {.recipes = {{}}, .count = -1},
                                      {.recipes = {{.shape = Shape::hex}}},
                                      {.recipes = {{.size = {1, 1}}}}}) {
    CHECK_FALSE(contains(PseudoTerminal(kWindow, [&] { watch(options); }).read_until("[exit 2]"), "\x1b"));
  }
  PseudoTerminal terminal(kWindow, [] {
    redirect(STDOUT_FILENO, "/dev/null");
    watch(kQuick);
  });
  CHECK(contains(terminal.read_until("[exit 2]"), "needs a terminal"));
}

TEST_CASE("the window's size and colour are those of standard output") {
  const auto report = [] {
    const Window window = current_window();
    dprintf(STDERR_FILENO, "%s",
            fmt::format("{}x{} {} ", window.columns, window.rows, colour_allowed() ? "colour" : "plain").c_str());
  };
  const std::string output = output_of(kWindow, [&] {
    setenv("NO_COLOR", "", 1);
    report();
    setenv("NO_COLOR", "0", 1);
    report();
    unsetenv("NO_COLOR");
    redirect(STDOUT_FILENO, "/dev/null");
    report();
  });
  CHECK(output == "61x20 colour 61x20 plain 80x24 plain ");
  CHECK(output_of({0, 0}, report) == "80x24 colour ");
}

}  // namespace
}  // namespace mazebook::testing
