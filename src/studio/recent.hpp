#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "base/layers.hpp"

namespace mazebook::studio {

/// The last few values that were added, by key. Any thread may use it.
template <typename Value>
class Recent {
 public:
  /// Null if there is none.
  std::shared_ptr<const Value> find(const std::string& key) const {
    const std::lock_guard lock(mutex_);
    for (const auto& entry : entries_) {
      if (entry.first == key) return entry.second;
    }
    return nullptr;
  }

  std::shared_ptr<const Value> add(std::string key, std::shared_ptr<const Value> value) {
    const std::lock_guard lock(mutex_);
    entries_.emplace_front(std::move(key), value);
    if (entries_.size() > kMost) entries_.pop_back();
    return value;
  }

 private:
  static constexpr std::size_t kMost = 3;

  mutable std::mutex mutex_;
  std::deque<std::pair<std::string, std::shared_ptr<const Value>>> entries_;
};

}  // namespace mazebook::studio
