// The studio as a browser's Worker has it: with no server and no disk.
#include "studio/dispatch.hpp"

#include <algorithm>
#include <atomic>
#include <string>
#include <vector>

#include "support/catch.hpp"

namespace mazebook::studio {
namespace {

constexpr std::string_view kDiscPicture =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5"/></svg>)";
constexpr std::string_view kDiscBook = R"({"seed": "s", "pages": 4, "size": 12, "mask": "disc.svg", "$names": "Mia"})";

Json json_in(const Reply& reply) {
  INFO(reply.bytes);
  REQUIRE(reply.status == kOk);
  return parse_json("the reply", reply.bytes);
}

TEST_CASE("a project passes from one studio in memory to another, with its files and its class") {
  Studio first;
  CHECK(first.dispatch({"plan", {}, kDiscBook}).status == kUnprocessable);
  CHECK(json_in(first.dispatch({"picture", {{"name", "disc.svg"}}, kDiscPicture}))["name"].text == "disc.svg");
  first.dispatch({"picture", {{"name", "spare.svg"}}, kDiscPicture});
  const Reply pdf = first.dispatch({"pdf", {{"part", "book"}}, kDiscBook});
  REQUIRE(pdf.status == kOk);

  const auto [draft, spare_status] = GENERATE(std::pair("true", kOk), std::pair("false", kUnprocessable));
  const Reply project = first.dispatch({"project", {{"draft", draft}}, kDiscBook});
  Studio second;
  const Json opened = json_in(second.dispatch({"load", {{"name", "zoo.mazebook"}}, project.bytes}));
  CHECK(opened["names"].text.find("Mia") != std::string::npos);
  const Reply again = second.dispatch({"pdf", {{"part", "book"}}, kDiscBook});
  CHECK((again.bytes == pdf.bytes));
  CHECK(again.headers.at("Mazebook-Name") == "zoo.pdf");
  CHECK(second.dispatch({"plan", {}, R"({"pages": 1, "size": 12, "mask": "spare.svg"})"}).status == spare_status);
}

TEST_CASE("saving in memory needs no version, and keeps the mazes that are carved") {
  Studio studio;
  studio.dispatch({"picture", {{"name", "disc.svg"}}, kDiscPicture});
  studio.dispatch({"plan", {}, kDiscBook});
  for (int times = 0; times < 2; ++times)
    CHECK(json_in(studio.dispatch({"save", {}, kDiscBook}))["outcome"].text == "saved");
  CHECK(json_in(studio.dispatch({"plan", {{"quick", "true"}}, kDiscBook}))["carved"].flag);
  const Json opened = json_in(studio.dispatch({"open"}));
  CHECK(opened["spec"]["mask"].text == "disc.svg");
  CHECK(opened["names"].text == "Mia");
}

TEST_CASE("a studio in memory opens nothing on the disk") {
  const std::string spec = R"({"pages": 1, "template": ")" MAZEBOOK_SOURCE_DIR R"(/templates/classic.json"})";
  const Reply reply = Studio().dispatch({"plan", {}, spec});
  CHECK(reply.status == kUnprocessable);
  CHECK(reply.bytes.find("outside the project") != std::string::npos);
}

TEST_CASE("a download reports its progress, and stops when it is cancelled") {
  constexpr std::string_view kBook = R"({"format": 3, "seed": "s", "pages": 12, "size": 6})";
  Studio studio;
  std::vector<double> shares;
  Request request{"pdf", {{"part", "book"}}, kBook, [&](double share) { shares.push_back(share); }};
  REQUIRE(studio.dispatch(request).status == kOk);
  CHECK(shares.size() > 12);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.front() < 0.1);
  CHECK(shares.back() == Approx(1));

  std::atomic<double> done = 0;
  request.progress = [&](double share) { done = share; };
  request.cancelled = [&] { return done > 0.3; };
  CHECK(studio.dispatch(request).status == kTryAgain);
  CHECK(done < 0.6);
}

TEST_CASE("an unknown route and a body past its limit are replies") {
  CHECK(Studio().dispatch({"nothing"}).status == kNotFound);
  CHECK(Studio().dispatch({"plan", {}, std::string(largest_body("plan") + 1, ' ')}).status == kTooLarge);
}

}  // namespace
}  // namespace mazebook::studio
