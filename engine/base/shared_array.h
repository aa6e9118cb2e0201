#pragma once

#include <memory>
#include <span>
#include <vector>

namespace hangman::base {

// An immutable array that is cheap to copy. Its memory is its own, or a part of an image.
template <typename Element>
class SharedArray : public std::span<const Element> {
 public:
  SharedArray() = default;
  explicit SharedArray(std::vector<Element> elements) {
    const auto owner = std::make_shared<const std::vector<Element>>(std::move(elements));
    *this = SharedArray(*owner, owner);
  }
  SharedArray(std::span<const Element> elements, std::shared_ptr<const void> owner)
      : std::span<const Element>(elements), owner_(std::move(owner)) {}

 private:
  std::shared_ptr<const void> owner_;
};

}  // namespace hangman::base
