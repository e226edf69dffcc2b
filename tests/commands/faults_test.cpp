#include <csignal>

#include "base/text.hpp"
#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

/// A build writes its files under hidden names, then waits for its folder's lock to rename them. Holding that lock
/// stops builds at their most delicate moment.
constexpr std::string_view kHoldFolder = R"sh(exec 9<.; flock 9
  await() { for _ in {1..6000}; do [ "$(ls -A | grep -c '^\.mazebook-')" = "$1" ] && return; sleep 0.01; done; exit 99; }
)sh";

TEST_CASE_METHOD(Shell, "a full disk leaves the earlier book, and nothing else") {
  ok("mazebook build book.json");
  // Room for a megabyte, since the built-in fonts are files too.
  const std::string nearly_full = "ulimit -f 1024; mazebook ";
  refuses(nearly_full + "build book.json --set pages=1500", "cannot write book.pdf", 1);
  refuses(nearly_full + "build book.json --set pages=1500 -o new/folder/", "cannot write new/folder/book.pdf", 1);
  refuses(nearly_full + "maze --size 300 -o maze.json", "cannot write maze.json", 1);
  refuses("mazebook maze >/dev/full", "cannot write to standard output", 1);
  refuses("mazebook --help >/dev/full", "cannot write to standard output", 1);
}

TEST_CASE_METHOD(Shell, "an unwritable folder is a failure of the system, and keeps its book") {
  ok("mazebook build book.json -o shelf/ && chmod a-w shelf");
  // Root may write anywhere until it gives up that right.
  const std::string as_user = "$([ $EUID = 0 ] && echo setpriv --bounding-set -dac_override --inh-caps -dac_override) ";
  refuses(as_user + "mazebook build book.json --seed 2 -o shelf/", "cannot write shelf/book.pdf: Permission denied", 1);
  refuses("mazebook build book.json -o book.json/inside", "cannot write book.json/inside.pdf", 1);
  ok("chmod u+w shelf");
}

TEST_CASE_METHOD(Shell, "a signal, while carving or writing, leaves the earlier book") {
  ok("mazebook build book.json");
  const std::string before = snapshot();
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    CAPTURE(number);
    CHECK(
        run(fmt::format("timeout --preserve-status -s {} 0.2 mazebook build book.json --set pages=10000 --set size=70",
                        number))
            .status == 128 + number);
    CHECK(snapshot() == before);

    CHECK(run(fmt::format("{} env --default-signal mazebook build book.json --seed 2 9<&- &"
                          " await 2; kill -{} $!; flock -u 9; wait $!",
                          kHoldFolder, number))
              .status == 128 + number);
    if (number == SIGKILL) ok("rm .mazebook-* book.history/.mazebook-* && rmdir book.history");
    CHECK(snapshot() == before);
  }
}

TEST_CASE_METHOD(Shell, "two builds to one path leave one whole book and its own manifest") {
  ok(std::string(kHoldFolder) + R"(mazebook build book.json --seed 1 9<&- & first=$!
    mazebook build book.json --seed 2 --set pages=9 9<&- &
    await 4; flock -u 9; wait $first && wait $!)");
  answers("mazebook verify book.manifest.json book.pdf", 0, "identical");
  CHECK(ok("ls -A") == "book.json\nbook.manifest.json\nbook.pdf\n");
}

TEST_CASE_METHOD(Shell, "no output overwrites an input") {
  write("shape.svg", svg_of(kDisc));
  write("look.json", "{}");
  write("maze-001.svg", svg_of(kDisc));
  write("spec.pdf", read("book.json"));
  ok("mazebook build book.json -o first && ln -s book.json link.pdf && mazebook preview book.json --page 1 --dpi 10 -o "
     "art");
  for (const char* command :
       {"build spec.pdf", "build book.json -o link", "build book.json --set avoid=first.manifest.json -o first",
        "build book.json --set front_matter.pdf=first.pdf -o first", "proof book.json -o link.pdf",
        "preview book.json --set cover.picture=art.png -o art.png", "plan book.json --fit 12 -o book.json",
        "export book.json --set pages=1 --set mask=maze-001.svg -o .", "maze --mask shape.svg -o ./shape.svg",
        "maze --template look.json -o look.json", "compare --mask shape.svg -o shape.svg"})
    refuses(fmt::format("mazebook {}", command), "would overwrite an input");
  refuses("mazebook build book.json -o /dev/null", "not an ordinary file");
}

TEST_CASE_METHOD(Shell, "a damaged font, picture, manifest or PDF is named") {
  ok(R"sh(mazebook build book.json && mazebook maze --size 9 -o whole.png &&
    halve() { head -c $(($(wc -c <"$1") / 2)) "$1" >"$2"; } &&
    halve whole.png half.png && halve book.pdf half.pdf && halve book.manifest.json half.manifest.json &&
    cp "$(fc-match -f '%{file}' Lato)" whole.ttf && halve whole.ttf half.ttf &&
    pdftoppm -jpeg -r 50 -f 3 -singlefile book.pdf whole && halve whole.jpg half.jpg &&
    sed -E 's/("fingerprint": ")./\1/' book.manifest.json >short.manifest.json &&
    for kind in png jpg svg ttf pdf; do echo words >text.$kind; : >empty.$kind; done)sh");
  write("half.svg", svg_of(kDisc).substr(0, 110));
  for (const std::string name : {"half", "text", "empty"}) {
    write("look.json", R"({"fonts": {"heading": ")" + name + R"(.ttf"}})");
    refuses("mazebook build book.json --set template=look.json", name + ".ttf");
    for (const std::string& picture : {name + ".png", name + ".jpg", name + ".svg"})
      refuses("mazebook build book.json --set mask=" + picture, "cannot read the picture " + picture);
    refuses(fmt::format("mazebook build book.json --set front_matter.pdf={}.pdf", name), name + ".pdf");
    refuses(fmt::format("mazebook check {}.pdf --printer kdp", name), name + ".pdf");
  }
  // A phone puts a whole thumbnail before the picture, and may put a film after it.
  const std::string thumbnail("\xFF\xD8\xFF\xE1\x00\x06\xFF\xDA\xFF\xD9", 10);
  write("photo.jpg", thumbnail + read("half.jpg").substr(2));
  write("look.json", R"({"background": "photo.jpg", "fonts": {"heading": "whole.ttf"}})");
  refuses("mazebook build book.json --set template=look.json", "photo.jpg: the file is cut short");
  write("photo.jpg", thumbnail + read("whole.jpg").substr(2) + "film\xFF\xDA");
  ok("mazebook build book.json --set template=look.json");
  refuses("mazebook verify book.json text.pdf", "not a PDF");
  answers("mazebook verify book.json half.pdf", 1, "differs");
  refuses("mazebook build half.manifest.json", "half.manifest.json:");
  refuses("mazebook build book.json -o new --set avoid=short.manifest.json", "fingerprint");
  write("later.json", R"({"format": 4, "spec": {"pages": 1}, "mazes": []})");
  refuses("mazebook build later.json", "use a later mazebook");
  write("mask.json", R"({"format": 1, "spec": {"pages": 1}, "mazes": [],
                         "masks": [{"path": "m.png", "width": 2, "height": 2, "cells": "0 9"}]})");
  refuses("mazebook build mask.json", "stored mask is damaged");
}

TEST_CASE_METHOD(Shell, "input past a limit is refused by that limit") {
  ok(R"sh(truncate -s 17M large.json && truncate -s 101M large.png && /usr/bin/python3 -c '
import struct, zlib
chunk = lambda body: struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
open("vast.png", "wb").write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIB4x", 9000, 9000, 1)) +
                             chunk(b"IDAT" + zlib.compress(bytes(1126 * 9000))) + chunk(b"IEND"))')sh");
  answers("mazebook build large.json 2>&1; rm large.json", 0, "limit of 16 MB");
  answers("mazebook maze --mask large.png 2>&1; rm large.png", 0, "limit of 100 MB");
  refuses("mazebook build /dev/zero", "limit of 16 MB");
  refuses("mazebook maze --mask vast.png", "9000 by 9000 pixels; the limit is 80 million");
  refuses("mazebook build book.json --set pages=10001", "from 1 to 10000");
  refuses("mazebook build book.json --set pages=13 --set size=2000", "limit of 50000000 cells");
  refuses("mazebook build book.json --volumes 501", "from 1 to 500");
  refuses("mazebook build book.json --mazes 1-999999", "at most 10000");
  refuses("mazebook maze --size 2050 -o m.json", "the limit is 4200000");
  refuses("mazebook maze --size 10000 --shape circle -o m.json", "the limit is 4200000");
  for (const char* size : {"0", "0x5", "-5x5", "99999999999999999999"})
    refuses(fmt::format("mazebook maze --size={}", size), "from 1 to the limit of 10000");
  refuses("mazebook build book.json --set size=2", "2x2");
}

TEST_CASE_METHOD(Shell, "an SVG reads no other file") {
  write("square.svg", svg_of(R"(<rect id="all" width="10" height="10"/>)"));
  write("hide.css", "path { display: none }");
  const auto outline = [&](std::string_view extra) {
    write("shape.svg", svg_of(std::string(kCorner).append(extra)));
    return ok("mazebook maze --size 10 --mask shape.svg");
  };
  const std::string alone = outline("");
  CHECK(outline(R"(<rect width="10" height="10"/>)") != alone);
  for (const std::string& folder : {std::string(), "file://" + path().string()}) {
    for (const auto& [link, words] :
         {std::pair{R"(<image xlink:href="@square.svg" width="10" height="10"/>)", "square.svg, which is left out"},
          {R"(<use xlink:href="@square.svg#all"/>)", "square.svg#all, which is left out"},
          {R"(<style>@import url("@hide.css");</style>)", "imports the style sheet"}}) {
      write("linked.svg", svg_of(std::string(kCorner) + replaced(link, "\"@", '"' + folder)));
      refuses("mazebook maze --size 10 --mask linked.svg", words);
    }
    CHECK(outline(fmt::format(
              R"(<include xmlns="http://www.w3.org/2001/XInclude" href="{}square.svg"><fallback/></include>)",
              folder)) == alone);
  }
}

}  // namespace
}  // namespace mazebook::testing
