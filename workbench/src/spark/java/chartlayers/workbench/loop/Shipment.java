package chartlayers.workbench.loop;

import chartlayers.scenes.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;

/** Packs a job for the executors before any is started, so that what cannot travel is refused at once. */
final class Shipment {
    private Shipment() {}

    static byte[] pack(Job<?, ?> job) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes) {
            @Override
            protected void annotateClass(Class<?> type) throws NotSerializableException {
                // JShell's classes exist in this process alone.
                if (type.getName().startsWith("REPL.")) {
                    throw new NotSerializableException(type.getName());
                }
            }
        }) {
            out.writeObject(job);
        } catch (IOException e) {
            throw new InputException(
                    "code typed in the REPL, such as a lambda, cannot be sent to a cluster; run this without a master ("
                            + e.getMessage() + ")",
                    e);
        }
        return bytes.toByteArray();
    }
}
