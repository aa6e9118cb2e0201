#include "engine/spelling/lazy_word_model.h"

namespace hangman::spelling {

const WordModel* LazyWordModel::Get(const base::Cancelled& cancelled) const {
  if (const Pointer ready = Ready()) return ready.get();
  const auto train = [&]() -> std::optional<Pointer> {
    if (Pointer ready = Ready()) return ready;
    bool stopped = false;
    const auto trained = std::make_shared<const WordModel>(
        dictionary_, [&] { return stopped = stopped || cancelled(); });
    if (stopped) return std::nullopt;
    const base::MutexLock lock(mutex_);
    return model_ = trained;
  };
  return training_.Get({}, train, cancelled).get();
}

LazyWordModel::Pointer LazyWordModel::Ready() const {
  const base::MutexLock lock(mutex_);
  return model_;
}

}  // namespace hangman::spelling
