package bandmate.bench;

/** The JVM that a launch is compared with. */
public final class Hello {
    private Hello() {}

    public static void main(String[] arguments) {
        System.out.println("hello");
    }
}
