import java.io.BufferedReader;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Makes a bot of a student's class. Usage: java Adapter CLASS
 *
 * <p>It finds the class's methods by the names below. If your course has others, add them.
 */
public final class Adapter {
  private static final List<String> START = List.of("prepForRound", "startGame", "newGame");
  private static final List<String> ANSWER = List.of("makeGuess", "record", "guess");
  private static final List<String> PATTERN = List.of("getPattern", "pattern");
  private static final List<String> WORD = List.of("getSecretWord", "getWord", "word", "words");
  private static final List<String> NEXT_GUESS = List.of("getGuess", "nextGuess");

  private final Class<?> type;
  private final Path file;
  private final TreeSet<String> words;
  private Object student;
  private Object lastAnswer;
  private String guessed = "";
  private int length;
  private int misses;

  private Adapter(Class<?> type, Path file) throws Exception {
    this.type = type;
    this.file = file;
    words = new TreeSet<>(Files.readAllLines(file));
  }

  public static void main(String[] args) throws Exception {
    var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    // Whatever the student prints or reads must stay out of the conversation.
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());

    var adapter = new Adapter(Class.forName(args[0]), Path.of(in.readLine().split(" ", 3)[2]));
    boolean guesses = adapter.find(NEXT_GUESS, Adapter::takesPosition) != null;
    out.println(guesses ? "ready guesser" : "ready chooser");
    try {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        out.println(guesses ? adapter.guess(line.split(" ")) : adapter.reply(line.split(" ")));
      }
    } catch (InvocationTargetException thrown) {
      thrown.getCause().printStackTrace();
      System.exit(1);
    }
  }

  /** The method takes the pattern, and the set of letters that were guessed. */
  private String guess(String[] question) throws Exception {
    if (student == null) {
      student = construct();
    }
    Set<Character> letters = new TreeSet<>();
    question[2].replace("-", "").chars().forEach(letter -> letters.add((char) letter));
    return String.valueOf(
        need(NEXT_GUESS, Adapter::takesPosition).invoke(student, question[1], letters));
  }

  private String reply(String[] question) throws Exception {
    switch (question[0]) {
      case "new":
        start(Integer.parseInt(question[1]), Integer.parseInt(question[2]));
        return "ok";
      case "guess":
        guessed += question[1];
        Method answer = need(ANSWER, Adapter::takesLetter);
        boolean takesText = answer.getParameterTypes()[0] == String.class;
        lastAnswer =
            answer.invoke(student, takesText ? question[1] : (Object) question[1].charAt(0));
        return pattern();
      default:
        return word();
    }
  }

  /** A class with a method that starts a game is made once, and any other for each game. */
  private void start(int newLength, int newMisses) throws Exception {
    length = newLength;
    misses = newMisses;
    guessed = "";
    Method start = find(START, this::canFill);
    if (start == null || student == null) {
      student = construct();
    }
    if (start != null) {
      start.invoke(student, argumentsFor(start));
    }
  }

  private String pattern() throws Exception {
    Method pattern = find(PATTERN, Adapter::takesNothing);
    if (pattern != null) {
      return String.valueOf(pattern.invoke(student)).replace(" ", "");
    }
    StringBuilder shown = new StringBuilder();
    word().chars().forEach(
        letter -> shown.append(guessed.indexOf(letter) < 0 ? '-' : (char) letter));
    return shown.toString();
  }

  /** Without a method for it, each guess must return the words that are left. */
  private String word() throws Exception {
    Object word = lastAnswer instanceof Collection && find(WORD, Adapter::takesNothing) == null
        ? lastAnswer
        : need(WORD, Adapter::takesNothing).invoke(student);
    return String.valueOf(word instanceof Collection<?> left ? left.iterator().next() : word);
  }

  /** Uses a public constructor if there is one, and of those the one with the most parameters. */
  private Object construct() throws Exception {
    Constructor<?> constructor =
        Arrays.stream(type.getDeclaredConstructors())
            .filter(this::canFill)
            .max(Comparator
                    .comparing((Constructor<?> known) -> Modifier.isPublic(known.getModifiers()))
                    .thenComparingInt(Constructor::getParameterCount))
            .orElseThrow(
                () -> new IllegalArgumentException("Adapter cannot fill in any constructor"));
    constructor.setAccessible(true);
    return constructor.newInstance(argumentsFor(constructor));
  }

  /**
   * Fills in each parameter by its type. The first int is the length, and the second the misses.
   */
  private Object[] argumentsFor(Executable call) {
    List<Object> arguments = new ArrayList<>();
    int numbers = 0;
    for (Class<?> wanted : call.getParameterTypes()) {
      arguments.add(wanted == int.class ? (Object) (numbers++ == 0 ? length : misses)
                                        : sourceOf(wanted).get());
    }
    return arguments.toArray();
  }

  /** Null if there is nothing to pass as that type. */
  private Supplier<Object> sourceOf(Class<?> wanted) {
    if (wanted.isEnum()) { // A level of difficulty: the last is the hardest.
      return () -> wanted.getEnumConstants()[wanted.getEnumConstants().length - 1];
    }
    if (wanted == boolean.class) { // Whether to print for debugging.
      return () -> false;
    }
    if (wanted == File.class || wanted == String.class) {
      return wanted == File.class ? file::toFile : file::toString;
    }
    if (wanted.isAssignableFrom(TreeSet.class)) {
      return () -> new TreeSet<>(words);
    }
    if (wanted.isAssignableFrom(ArrayList.class)) {
      return () -> new ArrayList<>(words);
    }
    return wanted == HashSet.class ? () -> new HashSet<>(words) : null;
  }

  private boolean canFill(Executable call) {
    return Arrays.stream(call.getParameterTypes())
        .allMatch(wanted -> wanted == int.class || sourceOf(wanted) != null);
  }

  private static boolean takesNothing(Method method) {
    return method.getParameterCount() == 0;
  }

  private static boolean takesLetter(Method method) {
    return method.getParameterCount() == 1
        && List.of(char.class, Character.class, String.class)
               .contains(method.getParameterTypes()[0]);
  }

  private static boolean takesPosition(Method method) {
    return method.getParameterCount() == 2 && method.getParameterTypes()[0] == String.class;
  }

  private Method find(List<String> names, Predicate<Method> fits) {
    for (String name : names) {
      for (Method method : type.getMethods()) {
        if (method.getName().equals(name) && fits.test(method)) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    return null;
  }

  private Method need(List<String> names, Predicate<Method> fits) {
    Method method = find(names, fits);
    if (method == null) {
      throw new IllegalArgumentException(
          type.getName() + " needs a public method, one of " + names);
    }
    return method;
  }
}
