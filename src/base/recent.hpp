#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>

#include "base/layers.hpp"

namespace mazebook::base {

/// The last few values that were added, by key. Any thread may use it.
template <typename Value, typename Key = std::string, std::size_t Most = 3>
class Recent {
 public:
  /// Null if there is none.
  std::shared_ptr<const Value> find(const Key& key) const {
    const std::lock_guard lock(mutex_);
    for (const auto& entry : entries_) {
      if (entry.first == key) return entry.second;
    }
    return nullptr;
  }

  std::shared_ptr<const Value> add(Key key, std::shared_ptr<const Value> value) {
    const std::lock_guard lock(mutex_);
    entries_.emplace_front(std::move(key), value);
    if (entries_.size() > Most) entries_.pop_back();
    return value;
  }

  template <typename Make>
  std::shared_ptr<const Value> find_or(const Key& key, Make make) {
    const std::shared_ptr<const Value> found = find(key);
    return found ? found : add(key, make());
  }

 private:
  mutable std::mutex mutex_;
  std::deque<std::pair<Key, std::shared_ptr<const Value>>> entries_;
};

}  // namespace mazebook::base
