// The launcher runs this once after a build, to record the classes that a first chart loads.
var scene = chart("Warm-up").x("Quarter", "Q1", "Q2").add(bars("Cargo", 32, 41))
scene.raster().png().length
scene.elements()
