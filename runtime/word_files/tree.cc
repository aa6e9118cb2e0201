#include "runtime/word_files/tree.h"

#include <utility>

#include "runtime/word_files/size_limits.h"

namespace hangman::word_files {

bool Tree::Add(TreeNode::Kind kind, absl::string_view text) {
  if (++values_ > kMaxTreeValues) status_ = TooMany(kMaxTreeValues, "values");
  text = kind == TreeNode::Kind::kNumber ? store_.KeepNumber(text) : store_.Keep(text);
  open_.back().members.push_back({.kind = kind, .key = std::exchange(key_, {}), .text = text});
  return status_.ok();
}

bool Tree::Open(TreeNode::Kind kind) {
  if (++values_ > kMaxTreeValues) status_ = TooMany(kMaxTreeValues, "values");
  if (open_.size() > kMaxNesting) status_ = TooDeep();
  open_.push_back({.kind = kind, .key = std::exchange(key_, {})});
  return status_.ok();
}

void Tree::Close() {
  TreeNode closed = std::move(open_.back());
  open_.pop_back();
  open_.back().members.push_back(std::move(closed));
}

const TreeNode& Tree::root() const {
  const TreeNode& documents = open_.front();
  return documents.members.size() == 1 ? documents.members.front() : documents;
}

}  // namespace hangman::word_files
