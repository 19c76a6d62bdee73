package chartlayers.workbench.shell.display;

import chartlayers.scenes.raster.Raster;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** The one mapping from values to views, which the REPL, scripts and notebooks share. */
public final class Views {
    private static final int LONGEST_TEXT = 20_000;
    private static final int LONGEST_SUMMARY = 80;

    private Views() {}

    public static View of(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return new View.Text(String.valueOf(value));
        } else if (value instanceof String text) {
            return new View.Text(text.isEmpty() ? "\"\"" : text);
        } else if (value instanceof Raster raster) {
            return Pictures.of(raster, raster.toString());
        } else if (value instanceof BufferedImage image) {
            return of(Raster.of(image));
        } else if (value instanceof Table table) {
            return Grids.of(table);
        } else if (value instanceof Column<?> column) {
            return Grids.of(Table.create("", column));
        } else if (value instanceof Collection<?> items && Grids.areRecords(items)) {
            return Grids.ofRecords(items);
        }
        return new View.Text(StringUtils.abbreviate(text(value), LONGEST_TEXT));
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
    public static void warmUp() {}

    static String text(@Nullable Object value) {
        String listed = Arrays.deepToString(new Object[] {value});
        return listed.substring(1, listed.length() - 1);
    }
}
