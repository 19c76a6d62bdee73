// What the REPL, scripts and notebooks start with. Plain jshell can load it too.
// Keep it to imports: the workbench compiles them all as one snippet, which is most of why it starts quickly.
// Keep them to wildcards, which give way to a user's own names.
import java.io.*;
import java.math.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;

import tech.tablesaw.api.*;
import static tech.tablesaw.aggregate.AggregateFunctions.*;

import chartlayers.scenes.*;
import chartlayers.scenes.colour.*;
import chartlayers.scenes.drawing.*;
import chartlayers.scenes.dsl.*;
import chartlayers.scenes.edits.*;
import chartlayers.scenes.paradigms.*;
import chartlayers.scenes.questions.*;
import chartlayers.scenes.raster.*;
import static chartlayers.scenes.dsl.Dsl.*;
import static chartlayers.scenes.edits.Edits.*;

import chartlayers.analyses.answers.*;
import chartlayers.analyses.charxiv.*;
import chartlayers.analyses.plots.*;
import chartlayers.analyses.scoring.*;
import chartlayers.analyses.statistics.*;
import chartlayers.analyses.store.*;
import chartlayers.analyses.studies.*;
import static chartlayers.analyses.studies.Studies.*;

import chartlayers.workbench.charxiv.*;
import chartlayers.workbench.generate.*;
import chartlayers.workbench.models.*;
import chartlayers.workbench.runs.*;
import static chartlayers.workbench.ChartLayers.*;
import static chartlayers.workbench.shell.Builtins.*;
