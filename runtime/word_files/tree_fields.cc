#include "runtime/word_files/tree_fields.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/table.h"
#include "runtime/word_files/tree_rows.h"

namespace hangman::word_files {
namespace {

constexpr absl::string_view kAllFields = "all";

// Appends the strings that `wanted` names. `field` is the key nearest above `node`, or its place.
void FindStrings(const TreeNode& node, absl::string_view field, bool in_list,
                 absl::string_view wanted, Record& found) {
  if (node.kind == TreeNode::Kind::kText && (wanted == kAllFields || field == wanted))
    found.push_back(node.text);
  const bool map = node.kind == TreeNode::Kind::kMap;
  for (size_t i = 0; i < node.members.size(); ++i) {
    const TreeNode& member = node.members[i];
    if (map && field == wanted && NamesTheWords(field)) found.push_back(member.key);
    if (map) {
      FindStrings(member, member.key, false, wanted, found);
    } else {
      FindStrings(member, in_list ? absl::StrCat(i + 1) : field, true, wanted, found);
    }
  }
}

// The column that holds just `strings`, if there is one. The entries then keep their other fields.
std::optional<size_t> ColumnHolding(const Record& strings, const Rows& rows) {
  std::optional<size_t> column;
  auto take = rows.next;
  for (Row row; !column && take(row);) {
    const auto first =
        std::ranges::find(row.cells, strings.front().data(), &absl::string_view::data);
    if (first != row.cells.end()) column = first - row.cells.begin();
  }
  if (!column) return std::nullopt;
  Record held;
  take = rows.next;
  for (Row row; take(row);) {
    if (*column < row.cells.size() && !row.cells[*column].empty())
      held.push_back(row.cells[*column]);
  }
  return held == strings ? column : std::nullopt;
}

absl::Status AskForKeysOrValues(const Record& keys, absl::string_view layout,
                                const OptionNames& names) {
  return absl::FailedPreconditionError(absl::StrCat(
      "keys such as ", base::Quote(keys.front()),
      " may be the words or their categories; choose with ", names.layout, " ", layout, ":",
      kKeysField, " for the keys, ", layout, ":", base::Printable(keys.front().substr(0, 40)),
      " for one list, or ", layout, ":", kAllFields, " for every value"));
}

}  // namespace

absl::Status ReadTree(const TreeNode& root, Layout layout, Collector& collector) {
  const OptionNames& names = collector.options().names;
  ASSIGN_OR_RETURN(const TreeRows tree, RowsOfTree(root, layout.choice == kKeysField));
  Rows rows = tree.table.rows();
  rows.header = tree.header;
  rows.unit = "entry";
  rows.layout = layout.name;
  if (layout.choice.empty()) {
    if (!tree.doubtful_keys.empty())
      return AskForKeysOrValues(tree.doubtful_keys, layout.name, names);
    rows.word_column = tree.header.size() == 1 ? std::optional<size_t>(0) : tree.word_column;
    for (const absl::string_view key : tree.unread_lists) {
      collector.Note(absl::StrCat("Passed over the list ", base::Quote(key),
                                  "; to read every value, give ", names.layout, " ", layout.name,
                                  ":", kAllFields, "."));
    }
    if (tree.word_column) collector.Note("Read the keys.");
    return ReadRows(rows, "", collector);
  }
  Record strings;
  FindStrings(root, "", false, layout.choice, strings);
  std::erase(strings, "");
  // It may still name a column: the keys, or one that a refusal offered by its number.
  if (strings.empty()) return ReadRows(rows, layout.choice, collector);
  if (layout.choice != kAllFields)
    collector.Note(absl::StrCat("Read the field ", base::Quote(layout.choice), "."));
  rows.word_column = ColumnHolding(strings, rows);
  if (rows.word_column) return ReadRows(rows, "", collector);
  for (size_t i = 0; i < strings.size() && !collector.full(); ++i) collector.Add(strings[i]);
  return absl::OkStatus();
}

}  // namespace hangman::word_files
