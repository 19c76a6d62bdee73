package chartlayers.scenes.colour;

/**
 * A colour in CIE Lab under D65, in float32. Quick enough to call for every pixel of an image.
 *
 * @param l lightness, from 0 to 100
 * @param a green to red
 * @param b blue to yellow
 */
public record Lab(float l, float a, float b) {
    private static final float[] LINEAR = new float[256];

    /** Cube roots are tabulated at this many steps over [0, 1]; one Halley step then gives float precision. */
    private static final int STEPS = 4096;

    private static final float[] ROOTS = new float[STEPS + 2];

    static {
        for (int level = 0; level < 256; level++) {
            float v = level / 255f;
            LINEAR[level] = v > 0.04045f ? (float) StrictMath.pow((v + 0.055f) / 1.055f, 2.4f) : v / 12.92f;
        }
        for (int step = 0; step < ROOTS.length; step++) {
            ROOTS[step] = (float) StrictMath.cbrt((step + 0.5) / STEPS);
        }
    }

    /** The Lab value of an sRGB pixel; the alpha byte is ignored. */
    public static Lab of(int rgb) {
        float r = LINEAR[(rgb >> 16) & 0xff];
        float g = LINEAR[(rgb >> 8) & 0xff];
        float b = LINEAR[rgb & 0xff];
        float x = curve(dot(0.4124564f, r, 0.3575761f, g, 0.1804375f, b) / 0.95047f);
        float y = curve(dot(0.2126729f, r, 0.7151522f, g, 0.0721750f, b));
        float z = curve(dot(0.0193339f, r, 0.1191920f, g, 0.9503041f, b) / 1.08883f);
        return new Lab(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    /** The CIE76 distance (ΔE) between two sRGB pixels; the alpha bytes are ignored. */
    public static float distance(int rgb, int other) {
        return ((rgb ^ other) & 0xffffff) == 0 ? 0 : of(rgb).distance(of(other));
    }

    /** The CIE76 distance (ΔE) to another colour. */
    public float distance(Lab other) {
        float dl = l - other.l;
        float da = a - other.a;
        float db = b - other.b;
        return (float) Math.sqrt(dl * dl + da * da + db * db);
    }

    /** Rounds as the fused multiply-adds of NumPy's matrix product do; Math.fma crawls where the processor lacks it. */
    private static float dot(float red, float r, float green, float g, float blue, float b) {
        return (float) ((double) blue * b + (float) ((double) green * g + red * r));
    }

    private static float curve(float ratio) {
        if (ratio <= 216f / 24389) {
            return ratio * (841f / 108) + 4f / 29;
        }
        double guess = ROOTS[(int) (ratio * STEPS)];
        double cube = guess * guess * guess;
        return (float) (guess * (cube + 2.0 * ratio) / (2 * cube + ratio));
    }
}
