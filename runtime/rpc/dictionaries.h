// Word lists, to and from the messages that name and describe them.
#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/words/lengths.h"
#include "hangman/v1/common.pb.h"
#include "runtime/word_files/catalog.h"

namespace hangman::rpc {

v1::DictionaryInfo InfoOf(const word_files::NamedDictionary& list);

v1::DictionaryRef MakeRef(const std::string& name, const std::string& fingerprint = "");
v1::DictionaryRef RefTo(const word_files::NamedDictionary& list);
// If `info` answers a request for certain weights, the result still asks for those.
v1::DictionaryRef RefTo(const v1::DictionaryInfo& info, const v1::DictionaryRef& asked = {});

// True too if `asked` leaves the weights open.
bool HasAskedWeights(const v1::DictionaryRef& asked, absl::string_view weights_fingerprint);
// The same as an error, for a strategy that uses weights.
absl::Status CheckWeights(const v1::DictionaryRef& asked, absl::string_view weights_fingerprint,
                          absl::string_view strategy);

absl::StatusOr<words::Alphabet> AlphabetOf(const v1::DictionaryInfo& info);
std::vector<int> LengthsOf(const v1::DictionaryInfo& info);
// The lengths of `list` within `range`, or all of them.
absl::StatusOr<words::Lengths> LengthsIn(const v1::DictionaryInfo& list,
                                         std::optional<words::LengthRange> range);
// Those of the usual lengths that it has, or all that it has if it has none of them.
absl::StatusOr<words::Lengths> UsualLengths(const v1::DictionaryInfo& list);

absl::StatusOr<const word_files::NamedDictionary*> FindDictionary(
    const word_files::Catalog& catalog, const v1::DictionaryRef& ref);

// The lengths that were asked for, ascending, if the list has them all. None stands for all.
absl::StatusOr<std::vector<int>> ReadLengths(const word_files::NamedDictionary& list,
                                             const google::protobuf::RepeatedField<int32_t>& asked);

}  // namespace hangman::rpc
