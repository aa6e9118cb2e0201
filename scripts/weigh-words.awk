# Turns lines of "WORD LEVEL", with SCOWL's levels, into one line of "WORD<tab>WEIGHT" for each word.
# docs/contributors/development.md gives the reasons.
BEGIN {
  split("10 20 35 40 50 55 60 70 80", levels)
  split("1000 250 40 20 6 3 1.5 0.4 0.1", weights)
  for (i in levels) weight_of[levels[i]] = weights[i]
}

# A word that is listed twice, as "china" and "China" are, goes by its commoner use.
{
  word = tolower($1)
  if (!(word in level) || $2 + 0 < level[word] || ($2 + 0 == level[word] && $1 == word)) {
    level[word] = $2 + 0
    written[word] = $1
  }
}

# Whether `word` has `ending` where a word that is at least as common has `base_ending`.
function is_form(word, ending, base_ending,    stem) {
  stem = substr(word, 1, length(word) - length(ending))
  if (stem ending != word) return 0
  if (base_ending == "doubled") {
    if (substr(stem, length(stem)) != substr(stem, length(stem) - 1, 1)) return 0
    stem = substr(stem, 1, length(stem) - 1)
  } else {
    stem = stem base_ending
  }
  return length(stem) >= 3 && (stem in level) && level[stem] <= level[word]
}

function is_inflected(word) {
  return (word !~ /ss$/ && is_form(word, "s", "")) || is_form(word, "es", "") ||
         is_form(word, "ies", "y") || is_form(word, "ied", "y") ||
         is_form(word, "ed", "") || is_form(word, "ed", "e") || is_form(word, "ed", "doubled") ||
         is_form(word, "ing", "") || is_form(word, "ing", "e") || is_form(word, "ing", "doubled")
}

END {
  for (word in level) {
    printf "%s\t%g\n", written[word], weight_of[level[word]] / (is_inflected(word) ? 4 : 1)
  }
}
