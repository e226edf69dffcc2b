#pragma once

#include <functional>
#include <list>
#include <mutex>

#include "render/painter.hpp"
#include "spec/book.hpp"

namespace mazebook::studio {

/// Keeps painters, with their fonts and pictures loaded, between requests, and lends each to one thread at a time.
class PainterPool {
 public:
  /// `stamp` is that of the book's files, so that a file that changes is loaded again.
  void lend(const Book& book, const std::string& stamp, const std::function<void(Painter&)>& work);

 private:
  struct Entry {
    Entry(const Book& book, std::string files)
        : for_press(book.rules().press), stamp(std::move(files)), painter(book.source, for_press) {}

    bool for_press;
    std::string stamp;
    Painter painter;
  };

  std::mutex mutex_;
  std::list<Entry> idle_;
};

}  // namespace mazebook::studio
