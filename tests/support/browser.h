#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tests/support/process.h"

namespace hangman {

// The document that Chromium, cut off from the network, makes of a file.
inline std::string OpenInBrowser(const std::string& page) {
  const Scratch profile;
  const Finished shown = Process({.command = {"chromium", "--headless", "--no-sandbox",
                                              "--disable-gpu", "--disable-background-networking",
                                              "--host-resolver-rules=MAP * ~NOTFOUND",
                                              "--user-data-dir=" + profile.Path("browser"),
                                              "--dump-dom", "file://" + page}})
                             .Wait();
  EXPECT_EQ(shown.status, 0) << shown.err;
  return shown.out;
}

}  // namespace hangman
