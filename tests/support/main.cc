#include <gmock/gmock.h>

#include <cstdlib>

// NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started.
int main(int argc, char** argv) {
  // Property tests are seeded. Set RC_PARAMS to try other seeds or more cases.
  setenv("RC_PARAMS", "seed=1 max_success=300", /*replace=*/0);
  unsetenv("HANGMAN_DATA_DIR");  // The lists are those of this build, in ../share/hangman.
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
// NOLINTEND(concurrency-mt-unsafe)
