#include "runtime/word_files/tree_rows.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/base/text.h"
#include "runtime/word_files/labels.h"
#include "runtime/word_files/lines.h"

namespace hangman::word_files {
namespace {

using Kind = TreeNode::Kind;

constexpr size_t kMostFields = 64;
// A map with this many keys is a list of words, even if one of them is "word" or "title".
constexpr size_t kManyKeys = 32;

std::span<const TreeNode> FirstMembers(const TreeNode& node) {
  return std::span(node.members).first(std::min(node.members.size(), kSampledRows));
}

template <typename Test>
bool MostMembers(const TreeNode& node, Test test) {
  return std::ranges::count_if(FirstMembers(node), test) * 2 > std::ssize(FirstMembers(node));
}

bool IsShortText(const TreeNode& node) {
  return node.kind == Kind::kText && IsPhraseLike(node.text.substr(0, 256));
}

bool IsListOfWords(const TreeNode& node) {
  return node.kind == Kind::kList && MostMembers(node, IsShortText);
}

bool IsFieldName(absl::string_view key) {
  return NamesAColumn(key) || RoleOf(key) != Role::kUnknown;
}

bool HasWordField(const TreeNode& map) {
  return map.members.size() < kManyKeys &&
         std::ranges::any_of(
             map.members,
             [](const TreeNode& member) {
               return member.kind == Kind::kText &&
                      (NamesTheWords(member.key) || MayNameTheWords(member.key));
             });
}

// The key under which the records in `list` have their words, or nothing.
absl::string_view WordFieldOf(const TreeNode& list) {
  for (const TreeNode& item : FirstMembers(list)) {
    for (const TreeNode& field : item.members) {
      if (field.kind == Kind::kText && NamesTheWords(field.key)) return field.key;
    }
  }
  return "";
}

// "cat, dog", or the same with a word on each line.
bool IsRunOfWords(const TreeNode& node) {
  const Record pieces =
      absl::StrSplit(node.text.substr(0, base::ValidUtf8Length(node.text.substr(0, 256))),
                     absl::ByAnyChar(",\n"), absl::SkipWhitespace());
  return pieces.size() > 1 && std::ranges::all_of(pieces, [](absl::string_view piece) {
           return IsWordLike(absl::StripAsciiWhitespace(piece));
         });
}

// The member that holds the entries, if the rest of `map` only describes them:
// {"title": "Pets", "words": [...]}.
const TreeNode* ListWithin(const TreeNode& map) {
  if (map.members.size() >= kManyKeys) return nullptr;
  const auto only = [&](auto test) -> const TreeNode* {
    const auto fits = [&](const TreeNode& member) { return member.has_members() && test(member); };
    return std::ranges::count_if(map.members, fits) == 1 ? &*std::ranges::find_if(map.members, fits)
                                                         : nullptr;
  };
  if (const TreeNode* named =
          only([](const TreeNode& member) { return NamesTheWords(member.key); })) {
    const bool has_other_category = std::ranges::any_of(map.members, [&](const TreeNode& other) {
      return &other != named && IsListOfWords(other) && !IsFieldName(other.key) &&
             !NamesMetadata(other.key);
    });
    return has_other_category && IsListOfWords(*named) ? nullptr : named;
  }
  if (HasWordField(map)) return nullptr;
  const TreeNode* list = only([](const TreeNode& member) { return !NamesMetadata(member.key); });
  if (list == nullptr || NamesAList(list->key)) return list;
  const bool described = std::ranges::all_of(map.members, [&](const TreeNode& member) {
    return &member == list || NamesMetadata(member.key) || RoleOf(member.key) == Role::kCategory;
  });
  const bool outweighs = list->kind == Kind::kList && list->members.size() >= map.members.size();
  return map.members.size() > 1 && !IsFieldName(list->key) && (described || outweighs) ? list
                                                                                       : nullptr;
}

// The value of the first field whose key passes `test`, or nothing.
template <typename Test>
absl::string_view FieldText(const TreeNode& map, Test test) {
  const auto field = std::ranges::find_if(map.members, test, &TreeNode::key);
  return field == map.members.end() ? "" : field->text;
}

// Whether the maps in `map` are each about one word, as in {"cat": {"hint": "a pet"}}.
bool HoldsRecords(const TreeNode& map) {
  const TreeNode& first = map.members.front();
  const auto like_first = [&](const TreeNode& inner) {
    return map.members.size() > 1 && !inner.members.empty() && !first.members.empty() &&
           inner.members.front().key == first.members.front().key &&
           !std::ranges::all_of(inner.members, &TreeNode::has_members);
  };
  return MostMembers(map, [&](const TreeNode& inner) {
    if (inner.kind != Kind::kMap) return false;
    const TreeNode* list = ListWithin(inner);
    if (list != nullptr && NamesAList(list->key)) return false;
    return like_first(inner) ||
           MostMembers(inner, [](const TreeNode& field) { return IsFieldName(field.key); });
  });
}

// Whether "word" is one of the entries, as in {"cat": {"hint": ...}, "word": {"hint": ...}}.
bool IsOneOfRecords(const TreeNode& member, const TreeNode& map) {
  return member.kind == Kind::kMap && map.members.size() > 1 &&
         MostMembers(member,
                     [](const TreeNode& field) {
                       return !field.has_members() && IsFieldName(field.key);
                     }) &&
         HoldsRecords(map);
}

// Whether a category's entries are in most of the members that are not empty.
template <typename Test>
bool MostFilledMembers(const TreeNode& map, Test test) {
  const auto filled = [](const TreeNode& member) {
    return !member.members.empty() || !member.text.empty();
  };
  return std::ranges::count_if(FirstMembers(map), test) * 2 >
         std::ranges::count_if(FirstMembers(map), filled);
}

// Whether `node` could be a category's entries, and not one word's definitions or numbers.
bool HoldsEntries(const TreeNode& node) {
  if (node.kind == Kind::kMap) return true;
  return node.kind == Kind::kList && MostMembers(node, [](const TreeNode& item) {
           return item.has_members() || (IsShortText(item) && !IsPartOfSpeechOrLevel(item.text));
         });
}

class Flattener {
 public:
  absl::Status AddEntriesOf(const TreeNode& node, absl::string_view group) {
    if (node.kind == Kind::kList) return AddList(node, group);
    if (node.kind != Kind::kMap) return AddRecord(node, "", group);
    if (const TreeNode* list = ListWithin(node); list != nullptr && !IsOneOfRecords(*list, node))
      return AddDescribedList(node, *list, group);
    if (HasWordField(node) &&
        MostMembers(node, [](const TreeNode& field) { return IsFieldName(field.key); }))
      return AddRecord(node, "", group);
    if (MostFilledMembers(node, IsRunOfWords)) rows_.doubtful_keys = {node.members.front().key};
    if (node.members.empty() || HoldsRecords(node) || !MostFilledMembers(node, HoldsEntries))
      return AddKeys(node.members, group);
    return AddGroups(node, group);
  }

  // Each key is a word, or an id if it is none, and its value says more.
  absl::Status AddKeys(std::span<const TreeNode> members, absl::string_view group) {
    const size_t column = ColumnOf(kKeysField);
    const auto first = members.first(std::min(members.size(), kSampledRows));
    const auto keyed_by_word = [](const TreeNode& member) {
      return IsPhraseLike(member.key.substr(0, 256)) && !HasWordField(member) &&
             (IsWordLike(member.key) || !IsWordLike(member.text));
    };
    if (std::ranges::count_if(first, keyed_by_word) * 2 > std::ssize(first))
      rows_.word_column = column;
    for (const TreeNode& member : members) RETURN_IF_ERROR(AddRecord(member, member.key, group));
    return absl::OkStatus();
  }

  TreeRows Finish() && { return std::move(rows_); }

 private:
  absl::Status AddList(const TreeNode& list, absl::string_view group) {
    // YAML often spells a map as a list of pairs: "- cat: a pet".
    std::set<absl::string_view> keys;
    const bool pairs = list.members.size() > 1 &&
                       std::ranges::all_of(FirstMembers(list), [&](const TreeNode& item) {
                         return item.kind == Kind::kMap && item.members.size() == 1 &&
                                keys.insert(item.members[0].key).second;
                       });
    const absl::string_view word_field = WordFieldOf(list);
    for (const TreeNode& item : list.members) {
      if (!item.has_members() && !word_field.empty()) {
        StartRow(group);
        Fill(item, word_field);
        RETURN_IF_ERROR(EndRow());
        continue;
      }
      const TreeNode* within = item.kind == Kind::kMap ? ListWithin(item) : nullptr;
      if (within != nullptr &&
          (NamesAList(within->key) || MostMembers(*within, &TreeNode::has_members) ||
           !FieldText(item, NamesACategory).empty())) {
        RETURN_IF_ERROR(AddDescribedList(
            item, *within,
            FieldText(item, NamesAGroup).empty() ? group : FieldText(item, NamesAGroup)));
      } else {
        RETURN_IF_ERROR(pairs ? AddEntriesOf(item, group) : AddRecord(item, "", group));
      }
    }
    return absl::OkStatus();
  }

  static bool NamesACategory(absl::string_view key) { return RoleOf(key) == Role::kCategory; }
  static bool NamesAGroup(absl::string_view key) { return key == "name" || key == "title"; }

  absl::Status AddDescribedList(const TreeNode& map, const TreeNode& list,
                                absl::string_view group) {
    if (!FieldText(map, NamesACategory).empty()) group = FieldText(map, NamesACategory);
    // As in {"words": [...], "hints": [...]}.
    const auto is_parallel = [&](const TreeNode& other) {
      return other.kind == Kind::kList && other.members.size() == list.members.size() &&
             (&other == &list || RoleOf(other.key) != Role::kUnknown);
    };
    for (const TreeNode& other : map.members) {
      if (&other != &list && IsListOfWords(other) &&
          (list.kind != Kind::kList || !is_parallel(other)))
        rows_.unread_lists.insert(other.key);
    }
    if (list.kind != Kind::kList || std::ranges::count_if(map.members, is_parallel) < 2)
      return AddEntriesOf(list, group);
    std::vector<const TreeNode*> columns;
    for (const TreeNode& member : map.members) {
      if (is_parallel(member)) columns.push_back(&member);
    }
    for (size_t i = 0; i < list.members.size(); ++i) {
      StartRow(group);
      for (const TreeNode* column : columns) Fill(column->members[i], column->key);
      RETURN_IF_ERROR(EndRow());
    }
    return absl::OkStatus();
  }

  absl::Status AddGroups(const TreeNode& map, absl::string_view group) {
    Record keys;
    size_t words = 0;
    for (const TreeNode& member : FirstMembers(map)) {
      if (member.kind != Kind::kList || !MostMembers(member, IsShortText)) continue;
      keys.push_back(member.key);
      words += member.members.size();
    }
    if (keys.size() > 1 && !LookLikeCategories(keys, words)) rows_.doubtful_keys = keys;
    for (const TreeNode& member : map.members) {
      if (!member.has_members()) continue;
      if (NamesMetadata(member.key) && map.members.size() > 1) {
        if (IsListOfWords(member)) rows_.unread_lists.insert(member.key);
        continue;
      }
      // Lists by level, length or first letter are not categories.
      const bool names_one = member.key.size() > 1 && !IsNumber(member.key) &&
                             !NamesAList(member.key) &&
                             (group.empty() || !IsPartOfSpeechOrLevel(member.key));
      RETURN_IF_ERROR(AddEntriesOf(member, names_one ? member.key : group));
    }
    return absl::OkStatus();
  }

  absl::Status AddRecord(const TreeNode& node, absl::string_view key, absl::string_view group) {
    StartRow(group);
    if (!key.empty()) SetCell(row_.cells, ColumnOf(kKeysField), key);
    if (node.kind == Kind::kList && !MostMembers(node, &TreeNode::has_members)) {
      for (size_t i = 0; i < std::min(node.members.size(), kMostFields); ++i) {
        SetCell(row_.cells, UnnamedColumn(i), node.members[i].text);
      }
    } else {
      Fill(node, "");
    }
    // Words deeper within a word's record are its synonyms or the like.
    if (HasWordField(node)) more_words_.clear();
    return EndRow();
  }

  // Puts each value under the key nearest above it. Of several with one key, the outermost stands.
  void Fill(const TreeNode& node, absl::string_view field) {
    for (const bool nested : {false, true}) {
      for (const TreeNode& member : node.members) {
        if (member.has_members() == nested)
          Fill(member, node.kind == Kind::kMap ? member.key : field);
      }
    }
    if (node.text.empty()) return;
    const size_t column = field.empty() ? UnnamedColumn(0) : ColumnOf(field);
    if (column >= kMostFields) return;
    if (column >= row_.cells.size() || row_.cells[column].empty()) {
      SetCell(row_.cells, column, node.text);
    } else if (IsShortText(node)) {
      more_words_.emplace_back(column, node.text);
    }
  }

  void StartRow(absl::string_view group) {
    row_.cells.clear();
    row_.group = group;
    ++row_.position;
  }

  // A field's further words get rows of their own, so that none is lost if it is the words' field.
  absl::Status EndRow() {
    RETURN_IF_ERROR(rows_.table.Add(row_));
    for (const auto& [column, text] : std::exchange(more_words_, {})) {
      row_.cells.clear();
      SetCell(row_.cells, column, text);
      RETURN_IF_ERROR(rows_.table.Add(row_));
    }
    return absl::OkStatus();
  }

  size_t ColumnOf(absl::string_view field) {
    Record& header = rows_.header;
    const size_t column = std::ranges::find(header, field) - header.begin();
    if (column == header.size() && (column < kMostFields || field == kKeysField))
      header.push_back(field);
    return column;
  }

  size_t UnnamedColumn(size_t place) {
    while (unnamed_.size() <= place) {
      unnamed_.push_back(rows_.header.size());
      rows_.header.emplace_back();
    }
    return unnamed_[place];
  }

  TreeRows rows_;
  Row row_;
  std::vector<size_t> unnamed_;
  std::vector<std::pair<size_t, absl::string_view>> more_words_;
};

}  // namespace

absl::StatusOr<TreeRows> RowsOfTree(const TreeNode& root, bool keys_are_words) {
  Flattener flattener;
  RETURN_IF_ERROR(keys_are_words && root.kind == Kind::kMap ? flattener.AddKeys(root.members, "")
                                                            : flattener.AddEntriesOf(root, ""));
  return std::move(flattener).Finish();
}

}  // namespace hangman::word_files
