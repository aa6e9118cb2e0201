#include "guesser_service/service.h"
#include "runtime/service_main.h"

int main(int argc, char** argv) {
  return hangman::ServiceMain(
      {.role = "guesser",
       .default_port = 50052,
       .summary = "The hangman service that looks for the word.",
       .store_help = "Accepted as by the chooser; no guesser stores anything",
       .make_service =
           [](const hangman::Catalog& catalog, hangman::Workspace& workspace,
              const hangman::ServiceOptions& /*options*/) {
             return hangman::NewGuesserService(catalog, workspace);
           }},
      {argv + 1, argv + argc});
}
