import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

/** The textbook "frequency" guesser for a-z, over lines. */
public final class Guesser {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    List<String> words = Files.readAllLines(Path.of(in.nextLine().split(" ", 3)[2]));
    System.out.println("ready guesser deterministic"); // println flushes.
    while (in.hasNextLine()) {
      String[] question = in.nextLine().split(" "); // guess PATTERN GUESSED MISSES_LEFT
      System.out.println(guess(words, question[1], question[2]));
    }
  }

  static char guess(List<String> words, String pattern, String guessed) {
    int[] counts = new int['z' + 1];
    for (String word : words) {
      if (fits(word, pattern, guessed)) {
        word.chars().forEach(letter -> counts[letter]++);
      }
    }
    char best = 0;
    for (char letter = 'a'; letter <= 'z'; letter++) {
      if (guessed.indexOf(letter) < 0 && (best == 0 || counts[letter] > counts[best])) {
        best = letter;
      }
    }
    return best;
  }

  static boolean fits(String word, String pattern, String guessed) {
    if (word.length() != pattern.length()) {
      return false;
    }
    for (int i = 0; i < word.length(); i++) {
      char shown = guessed.indexOf(word.charAt(i)) < 0 ? '-' : word.charAt(i);
      if (shown != pattern.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
