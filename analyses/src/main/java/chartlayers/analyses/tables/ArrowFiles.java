package chartlayers.analyses.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.InputException;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.FieldVector;
import org.apache.arrow.vector.Float8Vector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.NullVector;
import org.apache.arrow.vector.VarCharVector;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.arrow.vector.complex.ListVector;
import org.apache.arrow.vector.ipc.ArrowFileReader;
import org.apache.arrow.vector.ipc.ArrowFileWriter;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.apache.arrow.vector.types.pojo.Schema;
import org.jspecify.annotations.Nullable;

/** Lists of records as Arrow IPC files, a column for each component. */
public final class ArrowFiles {
    private static final int BATCH_ROWS = 8192;
    /** What reading may take beyond twice the file. A damaged length may ask for terabytes. */
    private static final long SPARE_BYTES = 64 << 20;

    private ArrowFiles() {}

    /** Writes the rows, and leaves the channel open. */
    public static <R extends Record> void write(WritableByteChannel channel, Class<R> type, List<R> rows)
            throws IOException {
        List<RecordColumn> fields = RecordColumn.of(type);
        var schema = new Schema(fields.stream().map(ArrowFiles::column).toList());
        try (var allocator = new RootAllocator();
                var root = VectorSchemaRoot.create(schema, allocator)) {
            var writer = new ArrowFileWriter(root, null, channel);
            writer.start();
            for (int start = 0; start < rows.size(); start += BATCH_ROWS) {
                List<R> batch = rows.subList(start, Math.min(rows.size(), start + BATCH_ROWS));
                root.allocateNew();
                for (RecordColumn field : fields) {
                    FieldVector vector = root.getVector(field.name());
                    for (int i = 0; i < batch.size(); i++) {
                        set(vector, i, field.valueIn(batch.get(i)));
                    }
                }
                root.setRowCount(batch.size());
                writer.writeBatch();
            }
            writer.end();
        }
    }

    /** Reads every row. Columns that the record lacks are ignored, and a nullable one may be absent. */
    public static <R extends Record> List<R> read(Path file, Class<R> type) {
        return read(file, type, UnaryOperator.identity());
    }

    /** The same, where {@code held} gives for a text an equal one that is in memory already, or else the text itself. */
    public static <R extends Record> List<R> read(Path file, Class<R> type, UnaryOperator<String> held) {
        List<RecordColumn> fields = RecordColumn.of(type);
        var rows = new ArrayList<R>();
        var shared = new SharedValues(held);
        try (var channel = FileChannel.open(file);
                var allocator = new RootAllocator(2 * channel.size() + SPARE_BYTES);
                var reader = new ArrowFileReader(channel, allocator)) {
            Constructor<R> constructor = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            VectorSchemaRoot root = reader.getVectorSchemaRoot();
            while (reader.loadNextBatch()) {
                var vectors =
                        fields.stream().map(field -> vector(file, root, field)).toArray(FieldVector[]::new);
                var values = new Object[fields.size()];
                for (int row = 0; row < root.getRowCount(); row++) {
                    for (int i = 0; i < values.length; i++) {
                        values[i] = vectors[i] == null ? null : get(vectors[i], row, shared);
                        if (values[i] == null && !fields.get(i).nullable()) {
                            throw new InputException(
                                    file + " has no " + fields.get(i).name() + " in row " + (rows.size() + 1));
                        }
                    }
                    rows.add(constructor.newInstance(values));
                }
            }
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException | ReflectiveOperationException e) {
            if (e.getCause() instanceof OutOfMemoryError heapIsFull) {
                throw heapIsFull;
            }
            // Arrow trusts what it reads, so damage shows as an exception of any kind.
            throw new InputException(
                    file
                            + (String.valueOf(e.getMessage()).contains("arrow-compression")
                                    ? " is compressed; write it with compression=\"uncompressed\""
                                    : " is missing or damaged: " + e.getMessage()),
                    e);
        }
        return Collections.unmodifiableList(rows);
    }

    /** A table that went through pandas or Polars may come back with wider types. */
    private static @Nullable FieldVector vector(Path file, VectorSchemaRoot root, RecordColumn field) {
        FieldVector vector = root.getVector(field.name());
        ArrowType wanted = column(field).getType();
        if (vector != null
                && !(vector instanceof NullVector)
                && !vector.getField().getType().equals(wanted)) {
            throw new InputException(file + ": the column " + field.name() + " is of the type "
                    + vector.getField().getType() + "; cast it to " + wanted);
        }
        return vector;
    }

    private static Field column(RecordColumn field) {
        MinorType type = switch (field.kind()) {
            case TEXT -> MinorType.VARCHAR;
            case WHOLE -> MinorType.INT;
            case NUMBER -> MinorType.FLOAT8;
            case FLAG -> MinorType.BIT;
        };
        return field.list()
                ? column(field.name(), MinorType.LIST, List.of(column("item", type, List.of())))
                : column(field.name(), type, List.of());
    }

    private static Field column(String name, MinorType type, List<Field> children) {
        return new Field(name, FieldType.nullable(type.getType()), children);
    }

    private static void set(FieldVector vector, int index, @Nullable Object value) {
        if (value instanceof String text) {
            ((VarCharVector) vector).setSafe(index, text.getBytes(UTF_8));
        } else if (value instanceof Integer whole) {
            ((IntVector) vector).setSafe(index, whole);
        } else if (value instanceof Double number && !number.isNaN()) {
            ((Float8Vector) vector).setSafe(index, number);
        } else if (value instanceof Boolean flag) {
            ((BitVector) vector).setSafe(index, flag ? 1 : 0);
        } else if (value instanceof List<?> entries) {
            var list = (ListVector) vector;
            int start = list.startNewValue(index);
            for (int i = 0; i < entries.size(); i++) {
                set(list.getDataVector(), start + i, entries.get(i));
            }
            list.endValue(index, entries.size());
        }
    }

    private static @Nullable Object get(FieldVector vector, int index, SharedValues shared) {
        if (vector.isNull(index)) {
            return null;
        }
        // A damaged offset would otherwise be taken for a value of gigabytes.
        if (vector instanceof VarCharVector text) {
            Objects.checkFromToIndex(
                    text.getStartOffset(index),
                    text.getEndOffset(index),
                    text.getDataBuffer().capacity());
            return shared.of(new String(text.get(index), UTF_8));
        }
        if (vector instanceof ListVector list) {
            int end = list.getElementEndIndex(index);
            int start = Objects.checkFromToIndex(
                    list.getElementStartIndex(index), end, list.getDataVector().getValueCount());
            return shared.of(IntStream.range(start, end)
                    .mapToObj(i -> get(list.getDataVector(), i, shared))
                    .toList());
        }
        return vector instanceof IntVector whole ? shared.of(whole.get(index)) : vector.getObject(index);
    }
}
