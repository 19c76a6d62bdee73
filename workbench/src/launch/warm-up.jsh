// The launcher runs this once after a build, to record the classes that a first chart and a first table load.
1 + 1
var scene = chart("Warm-up").x("Quarter", "Q1", "Q2").add(bars("Cargo", 32, 41), line("Plan", 35, 38).labelled())
scene.layers().png().length
show(scene.elements())
int twice(int n) { return 2 * n; }
show(Stream.of(1, 2).map(n -> "" + twice(n)).toList())
