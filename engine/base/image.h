// An image holds objects as bytes that can be used where they lie, so that loading one costs next
// to nothing. Only the build that wrote an image can read it, so it is no format to keep data in.
//
// A class takes part by listing its members:
//
//   void Transfer(auto& image) { image(length_, rows_); }
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/base/shared_array.h"

namespace hangman::base {

inline constexpr size_t kImageAlignment = 8;

// The small members go first and the arrays after them, so that loading touches few pages.
class ImageWriter {
 public:
  void operator()(auto&... members) { (Add(members), ...); }

  std::string Finish() && {
    members_.resize(((members_.size() / kImageAlignment) + 1) * kImageAlignment);
    const uint64_t size = members_.size();
    return std::string(reinterpret_cast<const char*>(&size), sizeof size) + members_ + arrays_;
  }

 private:
  template <typename Member>
  void Add(Member& member) {
    if constexpr (requires { member.Transfer(*this); }) {
      member.Transfer(*this);
    } else if constexpr (std::is_trivially_copyable_v<Member>) {
      members_.append(reinterpret_cast<const char*>(&member), sizeof member);
    } else {  // A vector or a string.
      uint64_t size = member.size();
      Add(size);
      for (auto& element : member) Add(element);
    }
  }

  template <typename Element>
  void Add(SharedArray<Element>& array) {
    uint64_t start = arrays_.size();
    uint64_t size = array.size();
    (*this)(start, size);
    arrays_.append(reinterpret_cast<const char*>(array.data()), array.size_bytes());
    arrays_.resize((arrays_.size() + kImageAlignment - 1) / kImageAlignment * kImageAlignment);
  }

  std::string members_;
  std::string arrays_;
};

class ImageReader {
 public:
  // `bytes` are aligned to kImageAlignment, and `owner` keeps them alive.
  ImageReader(absl::string_view bytes, std::shared_ptr<const void> owner)
      : members_(bytes), owner_(std::move(owner)) {
    uint64_t size = 0;
    Take(size);
    whole_ = whole_ && size <= members_.size() && size % kImageAlignment == 0;
    arrays_ = members_.substr(whole_ ? size : 0);
  }

  void operator()(auto&... members) { (Take(members), ...); }

  // False if the image was cut short. What was read is then of no use.
  bool whole() const { return whole_; }

 private:
  template <typename Member>
  void Take(Member& member) {
    if constexpr (requires { member.Transfer(*this); }) {
      member.Transfer(*this);
    } else if constexpr (std::is_trivially_copyable_v<Member>) {
      whole_ = whole_ && members_.size() >= sizeof member;
      if (!whole_) return;
      std::memcpy(&member, members_.data(), sizeof member);
      members_.remove_prefix(sizeof member);
    } else {
      uint64_t size = 0;
      Take(size);
      whole_ = whole_ && size <= members_.size();
      member.resize(whole_ ? size : 0);
      for (auto& element : member) Take(element);
    }
  }

  template <typename Element>
  void Take(SharedArray<Element>& array) {
    uint64_t start = 0;
    uint64_t size = 0;
    (*this)(start, size);
    whole_ =
        whole_ && start <= arrays_.size() && size <= (arrays_.size() - start) / sizeof(Element);
    if (whole_) array = {{reinterpret_cast<const Element*>(arrays_.data() + start), size}, owner_};
  }

  absl::string_view members_;
  absl::string_view arrays_;
  std::shared_ptr<const void> owner_;
  bool whole_ = true;
};

}  // namespace hangman::base
