import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

/** The textbook "evil" chooser, over lines. */
public final class Chooser {
  private final List<String> words;
  private List<String> candidates;
  private String pattern;

  Chooser(List<String> words) {
    this.words = words;
  }

  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    Chooser chooser = new Chooser(Files.readAllLines(Path.of(in.nextLine().split(" ", 3)[2])));
    System.out.println("ready chooser deterministic"); // println flushes.
    while (in.hasNextLine()) {
      System.out.println(chooser.reply(in.nextLine().split(" ")));
    }
  }

  String reply(String[] question) {
    if (question[0].equals("new")) { // new LENGTH MISSES SEED
      int length = Integer.parseInt(question[1]);
      candidates = words.stream().filter(word -> word.length() == length).toList();
      pattern = "-".repeat(length);
      return "ok";
    }
    return question[0].equals("guess") ? answer(question[1].charAt(0)) : candidates.get(0);
  }

  String answer(char letter) {
    Map<String, List<String>> families = new TreeMap<>();
    for (String word : candidates) {
      char[] shown = pattern.toCharArray();
      for (int i = 0; i < shown.length; i++) {
        shown[i] = word.charAt(i) == letter ? letter : shown[i];
      }
      families.computeIfAbsent(new String(shown), key -> new ArrayList<>()).add(word);
    }
    candidates = List.of();
    for (Map.Entry<String, List<String>> family : families.entrySet()) {
      if (family.getValue().size() > candidates.size()) {
        pattern = family.getKey();
        candidates = family.getValue();
      }
    }
    return pattern;
  }
}
