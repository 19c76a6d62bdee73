package chartlayers.workbench.kernel;

import chartlayers.workbench.progress.Progress;
import java.util.UUID;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishDisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishUpdateDisplayData;

/** A progress bar in a cell's output, updated in place. */
final class CellProgress implements Progress.Display {
    private final String id = UUID.randomUUID().toString();
    private final CellOutput output;
    private boolean shown;

    CellProgress(CellOutput output) {
        this.output = output;
    }

    @Override
    public boolean inPlace() {
        return true;
    }

    @Override
    public void show(String task, double share, String words) {
        DisplayData bar = Bundles.progress(share, task + ": " + words);
        bar.setDisplayId(id);
        if (shown) {
            output.publish(new PublishUpdateDisplayData(bar));
        } else {
            output.publish(new PublishDisplayData(bar));
            shown = true;
        }
    }
}
