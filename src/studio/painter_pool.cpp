#include "studio/painter_pool.hpp"

#include <algorithm>

namespace mazebook::studio {

void PainterPool::lend(const Book& book, const std::string& stamp, const std::function<void(Painter&)>& work) {
  constexpr std::size_t kMostIdle = 6;
  std::list<Entry> lent;
  {
    const std::lock_guard lock(mutex_);
    const auto suits = [&](const Entry& entry) {
      return entry.for_press == book.rules().press && entry.stamp == stamp;
    };
    const auto found = std::find_if(idle_.begin(), idle_.end(), suits);
    if (found != idle_.end()) lent.splice(lent.begin(), idle_, found);
  }
  if (lent.empty()) lent.emplace_back(book, stamp);
  work(lent.front().painter);

  const std::lock_guard lock(mutex_);
  idle_.splice(idle_.begin(), lent);
  if (idle_.size() > kMostIdle) idle_.pop_back();
}

}  // namespace mazebook::studio
