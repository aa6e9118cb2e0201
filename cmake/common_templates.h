// Uses the libraries' templates as most files do, so that Clang instantiates them once, in the
// precompiled headers. It includes nothing, and so hides no include that a file lacks.

namespace common_templates {

template <typename T>
absl::StatusOr<T> Hold(T value) {
  std::optional<T> maybe = value;
  maybe = value;
  maybe = std::optional<T>(std::move(value));
  std::vector<T> many(1);
  many = {maybe.value_or(value)};
  many.push_back(value);
  many.push_back(std::move(value));
  many.resize(1);
  many.reserve(1);
  many.assign(1, value);
  many.insert(many.end(), many.begin(), many.end());
  std::ranges::sort(many);
  const std::span<const T> view = many;
  const auto shared = std::make_shared<const std::vector<T>>(std::move(many));
  many = *shared;
  absl::StatusOr<T> result = absl::OkStatus();
  result = view[0];
  if (!result.ok()) return result.status();
  return *std::move(result);
}

template <typename... T>
void HoldEach() {
  (Hold(T()).IgnoreError(), ...);
}

inline void UseCommon(std::string text, std::condition_variable& changed) {
  HoldEach<char, uint8_t, int, uint32_t, int64_t, uint64_t, double, std::string, absl::string_view,
           std::vector<int>, std::vector<std::string>, absl::InlinedVector<uint8_t, 16>>();
  const std::vector<std::string> parts = absl::StrSplit(text, ' ');
  const std::vector<absl::string_view> views = absl::StrSplit(text, ' ', absl::SkipEmpty());
  text = absl::StrFormat("%s %d %f", absl::StrJoin(parts, " "), 1, 1.0);
  std::map<std::string, std::string>()[text] = text;
  std::set<std::string>().insert(text);
  absl::flat_hash_map<std::string, int>()[text] = 1;
  const std::function<void()> call = [] {};
  std::unique_lock<std::mutex> lock;
  changed.wait_until(lock, std::chrono::steady_clock::now());
  text = (std::filesystem::path(text) / text).string();
}

#ifdef NLOHMANN_JSON_VERSION_MAJOR
inline void UseJson(std::string text) {
  using Json = nlohmann::ordered_json;
  Json json = {{"a", 1}, {"b", text}, {"c", 1.0}, {"d", true}, {"e", size_t{1}}, {"f", int64_t{1}}};
  json["a"] = Json::parse(text, nullptr, false);
  json[text].push_back(Json::array());
  for (const auto& item : json.items()) text = item.key();
  if (json == json.at("a") || json.contains("a")) text = json.dump() + json.get<std::string>();
  json = json.get<int>() + json.get<double>();
}
#endif

#ifdef EXPECT_THAT
inline void UseMatchers(const std::string& text, const std::vector<std::string>& texts) {
  EXPECT_EQ(1, 1);
  EXPECT_EQ(text, "");
  EXPECT_EQ(text, text);
  EXPECT_EQ(texts, texts);
  EXPECT_THAT(text, testing::HasSubstr(""));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("")));
  EXPECT_THAT(text, testing::StartsWith(""));
  EXPECT_THAT(text, testing::EndsWith(""));
  EXPECT_THAT(text, testing::ContainsRegex(""));
  EXPECT_THAT(text, testing::AllOf(testing::HasSubstr(""), testing::HasSubstr("")));
  EXPECT_THAT(texts, testing::IsEmpty());
  EXPECT_THAT(texts, testing::ElementsAre("", ""));
}
#endif

}  // namespace common_templates
