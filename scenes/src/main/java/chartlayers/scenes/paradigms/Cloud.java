package chartlayers.scenes.paradigms;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Places round marks along a trend so that some overlap in clean pairs and the rest stand clear. It works on a sheet
 * about the size of a plot area, in pixels.
 */
final class Cloud {
    private static final double WIDTH = 660;
    private static final double HEIGHT = 460;
    private static final int TRIES = 25;

    private record Disc(String series, Xy centre, double radius) {}

    private final List<Disc> placed = new ArrayList<>();
    private final List<Disc> single = new ArrayList<>();
    private final double overlap;
    private final double scatter;

    /** The overlap is the chance that a mark seeks a partner; the scatter is the noise about the trend. */
    Cloud(double overlap, double scatter) {
        this.overlap = overlap;
        this.scatter = scatter;
    }

    /** The next mark's place, as shares from 0 to 1 of the x and y ranges; the trend gives y from x. */
    Xy place(Dice dice, String series, double radius, DoubleUnaryOperator trend) {
        List<Disc> partners = single.stream()
                .filter(disc -> !disc.series.equals(series)
                        && Math.abs(trend.applyAsDouble(disc.centre.x() / WIDTH) - disc.centre.y() / HEIGHT)
                                < 2.5 * scatter)
                .toList();
        boolean pairs = !partners.isEmpty() && dice.chance("pairs", overlap);
        for (int attempt = 0; ; attempt++) {
            Dice own = dice.of(attempt);
            Disc partner = pairs && attempt < TRIES / 2 ? own.pick("partner", partners) : null;
            double x = own.uniform("x", 0, 1);
            Xy centre = partner == null
                    ? new Xy(x * WIDTH, HEIGHT * (trend.applyAsDouble(x) + scatter * own.normal("y")))
                    : partner.centre.towards(
                            own.uniform("angle", 0, 2 * Math.PI),
                            Math.max(radius, partner.radius)
                                    + own.uniform("apart", -0.25, 0.1) * Math.min(radius, partner.radius));
            boolean clear = placed.stream()
                    .allMatch(disc -> disc.equals(partner) || disc.centre.distance(centre) > disc.radius + radius + 6);
            if (attempt == TRIES || (clear && new Box(0, 0, WIDTH, HEIGHT).contains(centre))) {
                var disc = new Disc(series, centre, radius);
                placed.add(disc);
                if (!single.remove(partner)) {
                    single.add(disc);
                }
                return new Xy(centre.x() / WIDTH, centre.y() / HEIGHT);
            }
        }
    }

    /** A series' own line through the unit square, rising or falling. */
    static DoubleUnaryOperator trend(Dice dice, boolean rising) {
        double slope = dice.uniform("slope", 0.3, 0.75) * (rising ? 1 : -1);
        double middle = dice.uniform("middle", 0.32, 0.68);
        return x -> middle + slope * (x - 0.5);
    }

    /** The measure to as many places as it takes for rounding not to move a mark noticeably. */
    static Topic.Measure fine(Topic.Measure measure) {
        int decimals = (int) Math.max(0, Math.ceil(StrictMath.log10(150 / (measure.high() - measure.low()))));
        return new Topic.Measure(measure.name(), measure.unit(), measure.low(), measure.high(), decimals);
    }
}
