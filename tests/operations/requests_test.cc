// Random and oversized requests on every call.

#include <absl/strings/match.h>
#include <google/protobuf/message.h>

#include <bit>
#include <csignal>
#include <limits>

#include "engine/base/random.h"
#include "tests/operations/operations.h"

namespace hangman {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// Fills in messages with values that are often right, so that they reach past the first check.
class RequestMaker {
 public:
  explicit RequestMaker(api::ChooserClient chooser) : chooser_(std::move(chooser)) {
    SetChallenge();
  }

  std::string Make(const google::protobuf::Descriptor* type) {
    const std::unique_ptr<Message> message(
        google::protobuf::MessageFactory::generated_factory()->GetPrototype(type)->New());
    if (type->name() == "DeleteChallengeRequest" && OneIn(10)) SetChallenge();
    Fill(*message);
    std::string bytes = message->SerializeAsString();
    if (!bytes.empty() && OneIn(10)) {
      bytes[random_.Below(static_cast<int>(bytes.size()))] = static_cast<char>(random_.Next());
    }
    return bytes;
  }

 private:
  void SetChallenge() {
    v1::CreateChallengeRequest request;
    request.add_entries()->set_spelling("cool");
    challenge_ = Must(chooser_.Call(&api::ChooserStub::CreateChallenge, request, api::kLongCall));
  }

  bool OneIn(int n) { return random_.Below(n) == 0; }

  template <typename Value>
  Value Pick(const std::vector<Value>& values) {
    return values[random_.Below(static_cast<int>(values.size()))];
  }

  int Number(absl::string_view name) {
    using Limits = std::numeric_limits<int>;
    if (OneIn(6)) return Pick<int>({0, -1, 63, 64, 65, 256, Limits::min(), Limits::max()});
    return absl::StartsWith(name, "length") ? 4 : 1 + random_.Below(3);
  }

  std::string Text(absl::string_view name) {
    if (OneIn(8)) {
      return Pick<std::string>({"", std::string(64, '-'), std::string(65, 'a'),
                                std::string(1, '\0'), std::string(50'000, 'z'), "İ\u0301ß",
                                "\x1b[2J", "../../x", "%s%n", "a b-c'd", "' --", "lookahead:99",
                                "XXXOOO..."});
    }
    if (name == "strategy" || name == "chooser") {
      return Pick<std::string>({"random", "evil", "hard", "perfect", "mystery", "lookahead:6",
                                "frequency", "hunter", "ngram", "learner", "nash", "optimal"});
    }
    if (name == "pattern") return Pick<std::string>({"----", "-oo-", "e--e", "q-", "cool"});
    if (name == "board")
      return Pick<std::string>({"", "_o-_ d_n'_", ".........", "X...O....", "XOXXOO.X."});
    if (name == "game_id") {
      if (game_id_.empty() || OneIn(30)) game_id_ = Must(StartOn(chooser_, "cool")).id();
      return game_id_;
    }
    if (name == "challenge") return challenge_.challenge();
    if (name == "key") return challenge_.key();
    if (name == "category" && !OneIn(10)) return "";
    if (name == "name" || absl::EndsWith(name, "_player")) return "example";
    if (name == "language") return Pick<std::string>({"", "es", "ja"});
    if (name == "fingerprint" || OneIn(3)) return "";
    if (absl::StartsWith(name, "word") || name == "phrase" || name == "spelling")
      return Pick<std::string>({"cool", "good"});
    return std::string(1, static_cast<char>('a' + random_.Below(26)));
  }

  void Fill(Message& message) {
    for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
      const FieldDescriptor* field = message.GetDescriptor()->field(i);
      // With this one, a review would never look at its other fields.
      if (field->message_type() == v1::Game::descriptor() && OneIn(2)) continue;
      const int usual = field->is_repeated() ? random_.Below(4) : 1;
      for (int count = OneIn(6) ? 0 : usual; count > 0; --count) Add(message, field);
    }
  }

  void Add(Message& message, const FieldDescriptor* field) {
    using google::protobuf::Reflection;
    const Reflection& fields = *message.GetReflection();
    const absl::string_view name = field->name();
    const bool many = field->is_repeated();
    switch (field->cpp_type()) {
      case FieldDescriptor::CPPTYPE_MESSAGE:
        Fill(many ? *fields.AddMessage(&message, field) : *fields.MutableMessage(&message, field));
        break;
      case FieldDescriptor::CPPTYPE_STRING:
        many ? fields.AddString(&message, field, Text(name))
             : fields.SetString(&message, field, Text(name));
        break;
      case FieldDescriptor::CPPTYPE_INT32:
        (fields.*(many ? &Reflection::AddInt32 : &Reflection::SetInt32))(&message, field,
                                                                         Number(name));
        break;
      case FieldDescriptor::CPPTYPE_ENUM:
        fields.SetEnumValue(&message, field, Number(name));
        break;
      case FieldDescriptor::CPPTYPE_UINT64:
        (fields.*(many ? &Reflection::AddUInt64 : &Reflection::SetUInt64))(&message, field,
                                                                           random_.Next());
        break;
      case FieldDescriptor::CPPTYPE_INT64:
        fields.SetInt64(&message, field, static_cast<int64_t>(random_.Next()) >> random_.Below(64));
        break;
      case FieldDescriptor::CPPTYPE_DOUBLE:
        fields.SetDouble(&message, field,
                         OneIn(2) ? random_.Fraction() : std::bit_cast<double>(random_.Next()));
        break;
      case FieldDescriptor::CPPTYPE_BOOL:
        fields.SetBool(&message, field, OneIn(2));
        break;
      default:
        FAIL() << "no value can be made for " << field->full_name();
    }
  }

  base::Random random_{1};
  api::ChooserClient chooser_;
  std::string game_id_;
  v1::CreateChallengeResponse challenge_;
};

class AnyRequest : public ProgramTest {
 protected:
  static void Bombard(ServiceProcess& service, const std::string& role, RequestMaker& maker) {
    const auto channel = BareChannel(service.address());
    for (const auto* method : MethodsOf(role)) {
      int accepted = 0;
      for (int i = 0; i < Scale(300, 5000); ++i) {
        const absl::Status status =
            CallWithBytes(channel, PathOf(method), maker.Make(method->input_type())).status();
        // gRPC itself answers INTERNAL to bytes that it cannot parse.
        ASSERT_FALSE(absl::IsUnavailable(status) || absl::IsUnknown(status) ||
                     absl::IsDataLoss(status) || absl::IsDeadlineExceeded(status))
            << method->name() << ": " << status << service.err();
        accepted += status.ok() ? 1 : 0;
      }
      // Chance hardly ever makes up a whole legal game.
      EXPECT_TRUE(accepted > 0 || method->name() == "TeachLearner") << method->name();
      EXPECT_THAT(CallWithBytes(channel, PathOf(method), std::string(5 << 20, '\n')),
                  FailsWith(Code::kResourceExhausted, "larger than max"));
    }
    EXPECT_TRUE(IsHealthy(service.address()));
  }
};

TEST_F(AnyRequest, LeavesBothServicesStanding) {
  const Arguments small = {"HANGMAN_DICTIONARIES=scrabble=" HANGMAN_SOURCE_DIR "/data/example.txt"};
  ServiceProcess chooser("chooser", scratch_, {"--store", "sqlite::memory:"}, small);
  ServiceProcess guesser("guesser", scratch_,
                         {"--store", "sqlite::memory:", "--chooser", chooser.address()}, small);
  RequestMaker maker(Connect<api::ChooserClient>(chooser.address()));
  Bombard(chooser, "chooser", maker);
  Bombard(guesser, "guesser", maker);
  for (ServiceProcess* service : {&guesser, &chooser}) {
    service->Signal(SIGTERM);
    const Finished run = service->Wait();
    EXPECT_EQ(run.status, 0) << run.err;
  }
}

}  // namespace
}  // namespace hangman
