package chartlayers.workbench.exchange;

import chartlayers.analyses.scoring.PixelScores;
import chartlayers.analyses.tables.CsvText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/** The scores of a manifest's rows by id, in its order. */
public record ManifestScores(Map<String, PixelScores> byId) {
    private static final List<String> HEADER =
            List.of("id", "miou", "edit_accuracy", "preservation_accuracy", "ssim", "ssim_no_edit");
    private static final int DECIMALS = 6;

    public ManifestScores {
        byId = Collections.unmodifiableMap(new LinkedHashMap<>(byId));
    }

    /** Each score's mean over the rows. */
    public PixelScores mean() {
        double[] means = IntStream.range(0, HEADER.size() - 1)
                .mapToDouble(score -> byId.values().stream()
                        .mapToDouble(row -> values(row)[score])
                        .average()
                        .orElseThrow())
                .toArray();
        return new PixelScores(means[0], means[1], means[2], means[3], means[4]);
    }

    /** A row for each id. */
    public Table table() {
        var table = Table.create("Scores", StringColumn.create(HEADER.get(0), byId.keySet()));
        IntStream.range(1, HEADER.size())
                .mapToObj(column -> DoubleColumn.create(
                        HEADER.get(column), byId.values().stream().mapToDouble(row -> values(row)[column - 1])))
                .forEach(table::addColumns);
        return table;
    }

    /** The same as the text of a CSV file. */
    public String csv() {
        var rows = new ArrayList<List<String>>();
        byId.forEach((id, scores) -> {
            var row = new ArrayList<>(List.of(id));
            for (double value : values(scores)) {
                row.add(BigDecimal.valueOf(value)
                        .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                        .toPlainString());
            }
            rows.add(row);
        });
        return CsvText.of(HEADER, rows);
    }

    /** How every file of scores begins. */
    static String csvHeader() {
        return CsvText.of(HEADER, List.of());
    }

    private static double[] values(PixelScores row) {
        return new double[] {row.miou(), row.editAccuracy(), row.preservationAccuracy(), row.ssim(), row.ssimNoEdit()};
    }

    @Override
    public String toString() {
        return byId.size() + (byId.size() == 1 ? " edit: " : " edits: ") + mean();
    }
}
