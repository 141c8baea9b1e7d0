#include "search/desktop/threads.hpp"

#include <algorithm>
#include <system_error>
#include <thread>

namespace stackyard {

int coresOfMachine() { return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)); }

SearchThread::SearchThread(std::function<void()> run) : run_(std::move(run)) {
  constexpr std::size_t kStackSize = std::size_t{8} << 20U;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackSize);
  const auto begin = [](void* self) -> void* {
    static_cast<SearchThread*>(self)->run_();
    return nullptr;
  };
  const int error = pthread_create(&thread_, &attributes, begin, this);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "The system refuses to start a thread");
}

}  // namespace stackyard
