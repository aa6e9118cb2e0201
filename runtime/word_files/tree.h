// A document of nested lists and maps: what JSON, YAML and a program's literals have in common.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "runtime/word_files/rows.h"

namespace hangman::word_files {

struct TreeNode {
  enum class Kind : uint8_t { kNothing, kNumber, kText, kList, kMap };

  bool has_members() const { return kind == Kind::kList || kind == Kind::kMap; }

  Kind kind = Kind::kNothing;
  absl::string_view key;  // Its name in the map above it.
  absl::string_view text;
  std::vector<TreeNode> members;
};

// A parser builds this piece by piece. Each step returns false once a limit is passed.
class Tree {
 public:
  // The key of the next value.
  void SetKey(absl::string_view key) { key_ = store_.Keep(key); }
  bool Add(TreeNode::Kind kind, absl::string_view text);
  bool Open(TreeNode::Kind kind);
  void Close();

  // Whether the value that comes next is a member of a map.
  bool in_map() const { return open_.back().kind == TreeNode::Kind::kMap; }
  // The limit that was passed, if any.
  const absl::Status& status() const { return status_; }
  // The document, or a list of them if there are several.
  const TreeNode& root() const;

 private:
  TextStore store_;
  std::vector<TreeNode> open_ = {{.kind = TreeNode::Kind::kList}};  // From the outermost inwards.
  absl::string_view key_;
  uint64_t values_ = 0;
  absl::Status status_;
};

}  // namespace hangman::word_files
