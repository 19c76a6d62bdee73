package chartlayers.workbench.shell.display;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.charxiv.CharxivScores;
import chartlayers.analyses.images.Images;
import chartlayers.analyses.plots.Plot;
import chartlayers.analyses.scoring.ScoredEdit;
import chartlayers.analyses.store.Exhibits;
import chartlayers.analyses.studies.Study;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Sheet;
import chartlayers.scenes.dsl.Dsl;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.edits.Edit;
import chartlayers.scenes.questions.Question;
import chartlayers.scenes.raster.Raster;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The one mapping from values to views, which the REPL, scripts and notebooks share. */
public final class Views {
    private static final int LONGEST_TEXT = 20_000;
    private static final int LONGEST_SUMMARY = 80;
    private static final int MOST_PICTURES = 12;

    private Views() {}

    public static View of(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return new View.Text(String.valueOf(value));
        } else if (value instanceof String text) {
            return new View.Text(text.isEmpty() ? "\"\"" : text);
        }
        Optional<Raster> pixels = pixels(value);
        if (pixels.isPresent()) {
            return Pictures.of(pixels.get(), name(value));
        } else if (value instanceof Plot plot) {
            return new View.Picture(plot.raster(), plot.width(), plot.toString());
        } else if (value instanceof ScoredEdit scored) {
            return captioned(of(scored), scored);
        } else if (value instanceof Edit edit) {
            var pair = new LinkedHashMap<>(Map.of("input", edit.input()));
            pair.put("reference", edit.reference());
            return captioned(Pictures.sideBySide(pair, "input and reference"), edit);
        } else if (value instanceof Question question) {
            return captioned(Pictures.of(question.image(), question.id()), question);
        } else if (value instanceof Exhibits exhibits) {
            return of(exhibits);
        } else if (value instanceof Study study) {
            return new View.Figures(study);
        } else if (value instanceof CharxivScores scores) {
            return new View.Figures(scores.study());
        } else if (value instanceof Table table) {
            return Grids.of(table);
        } else if (value instanceof Column<?> column) {
            return Grids.of(Table.create("", column));
        } else if (value instanceof Collection<?> items && !items.isEmpty()) {
            return ofItems(new ArrayList<>(items));
        }
        return plain(text(value));
    }

    private static Optional<Raster> pixels(Object value) {
        if (value instanceof Scene scene) {
            return Optional.of(scene.raster());
        } else if (value instanceof Raster raster) {
            return Optional.of(raster);
        } else if (value instanceof Drawing drawing) {
            return Optional.of(drawing.raster());
        } else if (value instanceof Sheet sheet) {
            return Optional.of(sheet.raster());
        } else if (value instanceof BufferedImage image) {
            return Optional.of(Raster.of(image));
        }
        return Optional.empty();
    }

    private static String name(Object picture) {
        return picture instanceof Sheet sheet
                ? sheet.fileName()
                : picture instanceof BufferedImage ? "image" : picture.toString();
    }

    private static View ofItems(List<?> items) {
        Object first = items.get(0);
        if (first == null || !items.stream().allMatch(first.getClass()::isInstance)) {
            return plain(text(items));
        } else if (pixels(first).isPresent()) {
            var pictures = new LinkedHashMap<String, Raster>();
            for (Object item : items.subList(0, Math.min(items.size(), MOST_PICTURES))) {
                String label = item instanceof Sheet ? name(item) : String.valueOf(pictures.size());
                pictures.put(label, pixels(item).orElseThrow());
            }
            View sheet = Pictures.sideBySide(pictures, pictures.size() + " pictures");
            return items.size() > MOST_PICTURES ? captioned(sheet, count(pictures.size(), items.size())) : sheet;
        } else if (first instanceof Element) {
            return Grids.ofElements(items.stream().map(Element.class::cast).toList());
        } else if (first instanceof Question) {
            return Grids.ofQuestions(items.stream().map(Question.class::cast).toList());
        } else if (first instanceof Record record) {
            return Grids.isRow(record)
                    ? Grids.ofRecords(items)
                    : plain(items.stream().map(Views::text).collect(joining("\n")));
        }
        return plain(text(items));
    }

    private static View of(ScoredEdit scored) {
        return Pictures.of(scored.picture(), "input, reference, prediction and difference");
    }

    private static View of(Exhibits exhibits) {
        var parts = new ArrayList<View>();
        for (Exhibits.Exhibit exhibit : exhibits.shown()) {
            var pictures = new LinkedHashMap<String, Raster>();
            exhibit.pictures().forEach(picture -> pictures.put(picture.label(), Images.read(picture.file())));
            if (List.copyOf(pictures.keySet()).equals(List.of("input", "reference", "prediction"))) {
                List<Raster> three = List.copyOf(pictures.values());
                parts.add(of(ScoredEdit.of(three.get(0), three.get(1), three.get(2))));
            } else if (!pictures.isEmpty()) {
                parts.add(Pictures.sideBySide(pictures, String.join(", ", pictures.keySet())));
            }
            parts.add(new View.Text(exhibit.title() + "\n" + exhibit.text().indent(2)));
        }
        parts.add(new View.Text(count(exhibits.shown().size(), exhibits.total())));
        return new View.Stack(parts);
    }

    private static String count(int shown, int total) {
        return shown + " of " + total + " shown";
    }

    private static View captioned(View picture, Object caption) {
        return new View.Stack(List.of(picture, plain(caption.toString())));
    }

    private static View plain(String text) {
        return new View.Text(StringUtils.abbreviate(text, LONGEST_TEXT));
    }

    /** A few words for a list of variables. */
    public static String summary(@Nullable Object value) {
        if (value instanceof Table table) {
            return Grids.shape(table.rowCount(), table.columnCount());
        } else if (value instanceof Collection<?> items && items.size() > 10) {
            return items.size() + " items";
        } else if (value instanceof Map<?, ?> map && map.size() > 10) {
            return map.size() + " entries";
        }
        return StringUtils.abbreviate(text(value).lines().findFirst().orElse(""), LONGEST_SUMMARY);
    }

    /** Loads the fonts and the rasteriser, so that a user's first chart is as quick as their second. */
    public static void warmUp() {
        Dsl.chart("a").x("b", "c").add(Dsl.bars("d", 1)).raster().png();
    }

    static String text(@Nullable Object value) {
        if (value instanceof Element element) {
            return element.id();
        }
        String listed = Arrays.deepToString(new Object[] {value});
        return listed.substring(1, listed.length() - 1);
    }
}
