// What the REPL, scripts and notebooks start with. Plain jshell can load it too.
// Keep it to imports: the workbench compiles them all as one snippet, which is most of why it starts quickly.
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

import tech.tablesaw.api.Table;
import static tech.tablesaw.aggregate.AggregateFunctions.mean;

import chartlayers.scenes.Dice;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.*;
import chartlayers.scenes.dsl.*;
import chartlayers.scenes.edits.Edit;
import chartlayers.scenes.paradigms.*;
import chartlayers.scenes.questions.Question;
import chartlayers.scenes.questions.Questions;
import chartlayers.scenes.raster.Raster;
import static chartlayers.scenes.dsl.Dsl.*;
import static chartlayers.scenes.edits.Edits.*;

import chartlayers.analyses.charxiv.*;
import chartlayers.analyses.plots.Plot;
import chartlayers.analyses.scoring.*;
import chartlayers.analyses.statistics.*;
import chartlayers.analyses.store.*;
import chartlayers.analyses.studies.*;
import static chartlayers.analyses.studies.Studies.*;

import chartlayers.workbench.charxiv.*;
import chartlayers.workbench.generate.Generation;
import chartlayers.workbench.models.*;
import chartlayers.workbench.runs.*;
import static chartlayers.workbench.ChartLayers.*;
import static chartlayers.workbench.shell.Builtins.*;
