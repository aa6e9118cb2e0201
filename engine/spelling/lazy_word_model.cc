#include "engine/spelling/lazy_word_model.h"

#include <chrono>

namespace hangman::spelling {

const WordModel* LazyWordModel::Get(const base::Cancelled& cancelled) const {
  const base::MutexLock lock(mutex_);
  while (training_) {
    training_ended_.Wait(mutex_, base::Condition::Clock::now() + std::chrono::milliseconds(20));
    if (cancelled()) return nullptr;
  }
  if (model_) return &*model_;

  training_ = true;
  mutex_.Unlock();
  bool stopped = false;
  WordModel trained(dictionary_, [&] { return stopped = stopped || cancelled(); });
  mutex_.Lock();
  training_ = false;
  training_ended_.NotifyAll();
  return stopped ? nullptr : &model_.emplace(std::move(trained));
}

}  // namespace hangman::spelling
